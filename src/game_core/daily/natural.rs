//! Whole numbers of any size, since an exact chance soon outgrows 128 bits.

/// Digits to base 2³², least first, with no leading zero.
#[derive(Clone, Default)]
pub(super) struct Natural(Vec<u32>);

impl Natural {
    pub fn one() -> Self {
        Self(vec![1])
    }

    pub fn add(&mut self, other: &Self) {
        self.0.resize(self.0.len().max(other.0.len()), 0);
        self.map_digits(|place, digit| digit + other.0.get(place).map_or(0, |&d| u64::from(d)));
    }

    pub fn times(mut self, factor: u32) -> Self {
        self.map_digits(|_, digit| digit * u64::from(factor));
        self
    }

    /// Divides by one of its own factors.
    pub fn over(mut self, divisor: u32) -> Self {
        let mut rest = 0;
        for digit in self.0.iter_mut().rev() {
            let both = rest << 32 | u64::from(*digit);
            (*digit, rest) = ((both / u64::from(divisor)) as u32, both % u64::from(divisor));
        }
        debug_assert_eq!(rest, 0);
        self.trim();
        self
    }

    pub fn is_at_most(&self, other: &Self) -> bool {
        let by_digits = || self.0.iter().rev().cmp(other.0.iter().rev());
        self.0.len().cmp(&other.0.len()).then_with(by_digits).is_le()
    }

    /// Replaces each digit, and carries what overflows.
    fn map_digits(&mut self, replace: impl Fn(usize, u64) -> u64) {
        let mut carry = 0;
        for (place, digit) in self.0.iter_mut().enumerate() {
            let sum = replace(place, u64::from(*digit)) + carry;
            (*digit, carry) = (sum as u32, sum >> 32);
        }
        self.0.extend((carry > 0).then_some(carry as u32));
        self.trim();
    }

    fn trim(&mut self) {
        while self.0.pop_if(|digit| *digit == 0).is_some() {}
    }
}
