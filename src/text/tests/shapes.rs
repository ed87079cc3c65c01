//! What each message of a catalogue asks for, whatever its words.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use crate::text::language::testing;

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

#[derive(Clone, Debug, Default)]
pub struct Shape {
    pub arguments: BTreeSet<String>,
    /// The arguments that do more than choose a plural.
    pub telling: BTreeSet<String>,
    /// `$fading=cools`, for each variant that is chosen by a word.
    pub variants: BTreeSet<String>,
    /// Other messages, and terms with their dash.
    pub references: BTreeSet<String>,
    pub functions: BTreeSet<String>,
    /// The forms that it asks of cards.
    pub forms: BTreeSet<String>,
}

/// By `message`, `message.attribute` or `-term`.
pub type Shapes = BTreeMap<String, Shape>;

/// It panics at broken syntax, or at a message that comes twice.
pub fn of(tag: &str) -> Shapes {
    let mut shapes = Shapes::new();
    for (file, text) in testing::files(tag) {
        let resource = fluent_syntax::parser::parse(text.as_str());
        for entry in resource.unwrap_or_else(|it| panic!("{tag}/{file}: {:?}", it.1)).body {
            let (id, value, attributes) = match entry {
                Entry::Message(it) => (it.id.name.to_owned(), it.value, it.attributes),
                Entry::Term(it) => (format!("-{}", it.id.name), Some(it.value), it.attributes),
                _ => continue,
            };
            let attributes =
                attributes.into_iter().map(|it| (format!("{id}.{}", it.id.name), it.value));
            for (id, pattern) in value.map(|it| (id.clone(), it)).into_iter().chain(attributes) {
                let mut shape = Shape::default();
                shape.add_pattern(&pattern);
                assert!(shapes.insert(id.clone(), shape).is_none(), "{tag} has {id} twice");
            }
        }
    }
    shapes
}

/// A message with all that it refers to.
pub fn whole(shapes: &Shapes, id: &str) -> Shape {
    let mut shape = shapes.get(id).unwrap_or_else(|| panic!("there is no {id}")).clone();
    for reference in shape.references.clone() {
        let part = whole(shapes, &reference);
        shape.references.extend(part.references);
        // A term has only the arguments that it is handed.
        if !reference.starts_with('-') {
            shape.arguments.extend(part.arguments);
            shape.telling.extend(part.telling);
            shape.variants.extend(part.variants);
        }
    }
    shape
}

impl Shape {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.add_inline(inline),
            Expression::Select { selector, variants } => (selector, variants),
        };
        variants.iter().for_each(|variant| self.add_pattern(&variant.value));
        let InlineExpression::VariableReference { id } = selector else {
            return self.add_inline(selector);
        };
        self.arguments.insert(id.name.to_owned());
        for variant in variants {
            match variant.key {
                VariantKey::Identifier { name } if PLURALS.contains(&name) => continue,
                VariantKey::Identifier { name } => {
                    _ = self.variants.insert(format!("${}={name}", id.name))
                }
                VariantKey::NumberLiteral { .. } => {}
            }
            self.telling.insert(id.name.to_owned());
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.arguments.insert(id.name.to_owned());
                self.telling.insert(id.name.to_owned());
            }
            InlineExpression::MessageReference { id, attribute } => {
                let attribute = attribute.as_ref().map(|it| format!(".{}", it.name));
                self.references.insert(id.name.to_owned() + &attribute.unwrap_or_default());
            }
            InlineExpression::TermReference { id, .. } => {
                _ = self.references.insert(format!("-{}", id.name))
            }
            InlineExpression::FunctionReference { id, arguments } => {
                self.functions.insert(id.name.to_owned());
                arguments.positional.iter().for_each(|argument| self.add_inline(argument));
                for option in arguments.named.iter().filter(|option| option.name.name == "form") {
                    if let InlineExpression::StringLiteral { value } = option.value {
                        self.forms.insert(value.to_owned());
                    }
                }
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }
}
