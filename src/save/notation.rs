//! Moves and plans in few characters, since every level keeps some for ever.
//!
//! Both are rows of words. A word is some numbers and then a sign, and a number is one digit of
//! base 36 or any whole number in brackets. `123A..54A.` wins First Light.

use serde::{Deserialize, Serialize};

use crate::game_core::plan::Plan;
use crate::game_core::{Action, Level, Tick};

/// After some cards: place them on the first workstation, or the second and so on, and start it.
const STARTS: [char; 6] = ['A', 'B', 'C', 'D', 'E', 'F'];
const RESET: char = 'X';

/// Actions that are played from a level's opening.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Moves(String);

impl Moves {
    pub fn of<'a>(actions: impl IntoIterator<Item = &'a Action>) -> Self {
        let (mut text, mut actions) = (String::new(), actions.into_iter().peekable());
        while let Some(action) = actions.next() {
            let (numbers, sign) = match *action {
                Action::Place { ref cards, workstation } => {
                    let start = (1..).zip(STARTS).find(|start| start.0 == workstation);
                    let is_started =
                        |_: &_| actions.next_if_eq(&&Action::Start { workstation }).is_some();
                    match start.filter(is_started) {
                        Some((_, sign)) => (cards.clone(), sign),
                        None => ([cards, &[workstation][..]].concat(), 'P'),
                    }
                }
                Action::Take { ref cards } => (cards.clone(), 'K'),
                Action::Start { workstation } => (vec![workstation], 'S'),
                Action::Rewind { tick } => (vec![tick], 'W'),
                Action::Tick => (vec![], '.'),
                Action::Reset => (vec![], RESET),
                Action::Undo => (vec![], 'U'),
                Action::Redo => (vec![], 'R'),
            };
            write_word(&mut text, numbers, sign);
        }
        Self(text)
    }

    pub fn actions(&self) -> Vec<Action> {
        read_moves(&self.0).unwrap_or_default()
    }

    /// The tick that they reach, if they hold no detour.
    pub fn ticks(&self) -> Tick {
        self.0.matches('.').count() as Tick
    }

    pub fn lead_nowhere(&self) -> bool {
        self.0.is_empty() || self.0.ends_with(RESET)
    }

    pub fn starts_with(&self, other: &Self) -> bool {
        self.0.starts_with(&other.0)
    }
}

impl TryFrom<String> for Moves {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        read_moves(&text).map(|_| Self(text)).ok_or("expected moves")
    }
}

fn read_moves(text: &str) -> Option<Vec<Action>> {
    let mut actions = Vec::new();
    for (numbers, sign) in read_words(text)? {
        let action = match (&numbers[..], sign) {
            (&[ref cards @ .., workstation], 'P') => {
                Action::Place { cards: cards.to_vec(), workstation }
            }
            (_, 'K') => Action::Take { cards: numbers },
            (&[workstation], 'S') => Action::Start { workstation },
            (&[tick], 'W') => Action::Rewind { tick },
            ([], '.') => Action::Tick,
            ([], RESET) => Action::Reset,
            ([], 'U') => Action::Undo,
            ([], 'R') => Action::Redo,
            _ => {
                let (workstation, _) = (1..).zip(STARTS).find(|start| start.1 == sign)?;
                actions.push(Action::Place { cards: numbers, workstation });
                Action::Start { workstation }
            }
        };
        actions.push(action);
    }
    Some(actions)
}

/// A plan, with `,` between jobs and `/` between workstations. A job is its recipe, its hold and
/// the lives of its copies, without closing zeros.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Jobs(String);

/// What [`Plan::to_queues`] and [`Plan::to_copies`] give.
pub type Queues = Vec<Vec<(usize, Tick)>>;
pub type Copies = Vec<(usize, usize, Vec<u8>)>;

impl Jobs {
    pub fn of(plan: &Plan) -> Self {
        Self::from_parts(&plan.to_queues(), &plan.to_copies())
    }

    pub fn from_parts(queues: &Queues, copies: &Copies) -> Self {
        let mut text = String::new();
        for (lane, queue) in queues.iter().enumerate() {
            for (index, &(recipe, hold)) in queue.iter().enumerate() {
                let lives = copies.iter().filter(|job| (job.0, job.1) == (lane, index));
                let mut numbers = vec![recipe as i64, hold.into()];
                numbers.extend(lives.flat_map(|job| &job.2).map(|&life| i64::from(life)));
                numbers.truncate(numbers.iter().rposition(|&it| it != 0).unwrap_or(0) + 1);
                write_word(&mut text, numbers, ',');
            }
            text = format!("{}/", text.trim_end_matches(','));
        }
        Self(text.trim_end_matches('/').to_owned())
    }

    pub fn plan(&self, level: &Level) -> Plan {
        let (queues, copies) = read_jobs(&self.0).unwrap_or_default();
        Plan::from_queues(level, &queues).with_copies(&copies)
    }
}

impl TryFrom<String> for Jobs {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        read_jobs(&text).map(|_| Self(text)).ok_or("expected a plan")
    }
}

fn read_jobs(text: &str) -> Option<(Queues, Copies)> {
    let (mut queues, mut queue, mut copies) = (Vec::new(), Vec::new(), Vec::new());
    for (numbers, sign) in read_words(&format!("{text}/"))? {
        if let [recipe, ref rest @ ..] = numbers[..] {
            let lives: Result<_, _> = rest.iter().skip(1).map(|&life| life.try_into()).collect();
            copies.push((queues.len(), queue.len(), lives.ok()?));
            queue.push((recipe.try_into().ok()?, (*rest.first().unwrap_or(&0)).try_into().ok()?));
        }
        match sign {
            ',' => {}
            '/' => queues.push(std::mem::take(&mut queue)),
            _ => return None,
        }
    }
    Some((queues, copies))
}

fn write_word(text: &mut String, numbers: Vec<i64>, sign: char) {
    for number in numbers {
        match u32::try_from(number).ok().and_then(|number| char::from_digit(number, 36)) {
            Some(digit) => text.push(digit),
            None => text.push_str(&format!("({number})")),
        }
    }
    text.push(sign);
}

fn read_words(text: &str) -> Option<Vec<(Vec<i64>, char)>> {
    let (mut words, mut numbers, mut letters) = (Vec::new(), Vec::new(), text.chars());
    while let Some(letter) = letters.next() {
        match letter {
            '0'..='9' | 'a'..='z' => numbers.push(letter.to_digit(36)?.into()),
            '(' => {
                let (number, rest) = letters.as_str().split_once(')')?;
                numbers.push(number.parse().ok()?);
                letters = rest.chars();
            }
            sign => words.push((std::mem::take(&mut numbers), sign)),
        }
    }
    numbers.is_empty().then_some(words)
}
