//! Scopes a component's stylesheet to it, with stylist.
//!
//! The sheets are parsed when first used. As text they are a fraction of the size of the code
//! that stylist's `css!` would make of them. In a sheet, `&` is the component's own element.

pub(super) mod sheet;
pub(crate) mod trim;

use std::cell::RefCell;

use stylist::Style;

pub(crate) use trim::include_css;

thread_local! {
    static MOUNTED: RefCell<Vec<(&'static str, &'static str)>> = const { RefCell::new(Vec::new()) };
}

/// The class that a sheet's rules apply under.
pub fn scoped(css: &'static str) -> &'static str {
    MOUNTED.with_borrow_mut(|mounted| {
        if let Some(&(_, class)) = mounted.iter().find(|(known, _)| std::ptr::eq(*known, css)) {
            return class;
        }
        let class = Style::new(sheet::split(css))
            .map_or("", |style| style.get_class_name().to_owned().leak());
        mounted.push((css, class));
        class
    })
}

/// A class list: some fixed classes, and each flag that is set.
pub fn flags(fixed: &str, flags: &[(&str, bool)]) -> String {
    let mut classes = fixed.to_owned();
    for (flag, _) in flags.iter().filter(|(_, set)| *set) {
        classes.push(' ');
        classes.push_str(flag);
    }
    classes
}
