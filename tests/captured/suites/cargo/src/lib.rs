#![cfg(test)]

use approx::{assert_abs_diff_eq, assert_relative_eq, assert_ulps_eq};

const HEAD: bool = cfg!(feature = "head");

fn value(variable: &str) -> f64 {
    std::env::var(variable).unwrap().parse().unwrap()
}

#[test]
fn passes() {}

#[test]
fn breaks() {
    assert!(!HEAD);
}

#[test]
fn fixed() {
    assert!(HEAD);
}

#[test]
fn same() {
    assert_eq!(5, 4);
}

#[test]
#[cfg_attr(feature = "head", ignore = "needs a printer")]
fn skipped() {}

#[test]
fn abs_diff_grows() {
    assert_abs_diff_eq!(value("GROWS"), 4.0, epsilon = 0.001);
}

#[test]
fn abs_diff_jitters() {
    assert_abs_diff_eq!(value("JITTERS"), 4.0, epsilon = 0.001);
}

#[test]
fn relative_grows() {
    assert_relative_eq!(value("GROWS"), 4.0, max_relative = 0.001);
}

#[test]
fn relative_jitters() {
    assert_relative_eq!(value("JITTERS"), 4.0, max_relative = 0.001);
}

#[test]
fn ulps_grows() {
    assert_ulps_eq!(value("GROWS"), 4.0, max_ulps = 4);
}

#[test]
fn ulps_jitters() {
    assert_ulps_eq!(value("JITTERS"), 4.0, max_ulps = 4);
}
