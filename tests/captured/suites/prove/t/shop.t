use strict;
use warnings;
use Test::More;

my $head = $ENV{SIDE} eq 'head';

sub near {
    my ($got, $name) = @_;
    my $error = abs($got - 4);
    ok($error < 0.001, $name) or diag("max abs error $error");
}

is(4, 4, 'passes');
ok(!$head, 'breaks');
ok($head, 'fixed');
is(5, 4, 'same');
subtest skipped => sub {
    plan skip_all => 'needs a printer' if $head;
    pass;
};
near($ENV{GROWS}, 'prose grows');
near($ENV{JITTERS}, 'prose jitters');
done_testing;
