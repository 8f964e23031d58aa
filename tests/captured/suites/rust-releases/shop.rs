#[test]
fn equal() {
    assert_eq!(5, 4);
}

#[test]
fn unequal() {
    assert_ne!("tea", "tea");
}

#[test]
fn note() {
    assert_eq!(5, 4, "the total of {}", "tea");
}

#[test]
fn plain() {
    panic!("no rate");
}
