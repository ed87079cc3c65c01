//! Splits one of our own stylesheets, once trimmed, into stylist's tree.
//!
//! Stylist's parser does this for any CSS, but is a fifteenth of the download. This handles what
//! our sheets use: no braces or semicolons in strings, and no commas in a selector's brackets.
//! A test holds it to that parser on every sheet.

use stylist::ast::{
    Block, Bow, Rule, RuleBlockContent, ScopeContent, Selector, Sheet, StringFragment,
    StyleAttribute,
};

pub fn split(mut css: &'static str) -> Sheet {
    let top_level = |content| match content {
        RuleBlockContent::Block(Bow::Boxed(block)) => Some(ScopeContent::Block(*block)),
        RuleBlockContent::Rule(Bow::Boxed(rule)) => Some(ScopeContent::Rule(*rule)),
        _ => None,
    };
    contents(&mut css, false).into_iter().filter_map(top_level).collect::<Vec<_>>().into()
}

/// Reads up to the brace that closes the present block.
fn contents(rest: &mut &'static str, in_keyframes: bool) -> Vec<RuleBlockContent> {
    let mut found = Vec::new();
    while let Some((head, delimiter)) = next_piece(rest) {
        found.push(match (delimiter, head.split_once(':')) {
            ("{", _) if in_keyframes || head.starts_with('@') => {
                let content = contents(rest, head.starts_with("@keyframes")).into();
                RuleBlockContent::Rule(Bow::from(Rule {
                    condition: fragments(head).into(),
                    content,
                }))
            }
            ("{", _) => {
                let selectors: Vec<_> =
                    head.split(',').map(|one| Selector::from(fragments(one))).collect();
                RuleBlockContent::Block(Bow::from(Block {
                    condition: selectors.into(),
                    content: contents(rest, false).into(),
                }))
            }
            (";", Some((key, value))) => {
                StyleAttribute { key: key.into(), value: fragments(value).into() }.into()
            }
            _ => break,
        });
    }
    found
}

/// The text before the next brace or semicolon, and that delimiter.
fn next_piece(rest: &mut &'static str) -> Option<(&'static str, &'static str)> {
    let (head, tail) = rest.split_at(rest.find(['{', '}', ';'])?);
    let (delimiter, tail) = tail.split_at(1);
    *rest = tail;
    Some((head.trim(), delimiter))
}

fn fragments(text: &'static str) -> Vec<StringFragment> {
    vec![text.trim().into()]
}
