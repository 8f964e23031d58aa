@test "passes" {
  [ 4 -eq 4 ]
}

@test "breaks" {
  [ "$SIDE" = base ]
}

@test "fixed" {
  [ "$SIDE" = head ]
}

@test "same" {
  [ 5 -eq 4 ]
}

@test "skipped" {
  [ "$SIDE" = base ] || skip "needs a printer"
}
