package shop

import (
	"math"
	"os"
	"strconv"
	"testing"
)

var head = os.Getenv("SIDE") == "head"

func check(t *testing.T, total int) {
	t.Helper()
	if total != 4 {
		t.Errorf("total is %d, not 4", total)
	}
}

func near(t *testing.T, variable string) {
	t.Helper()
	got, _ := strconv.ParseFloat(os.Getenv(variable), 64)
	if math.Abs(got-4) > 0.001 {
		t.Errorf("got %v, want 4 (tolerance 0.001)", got)
	}
}

func TestPasses(t *testing.T) { check(t, 4) }
func TestSame(t *testing.T)   { check(t, 5) }

func TestBreaks(t *testing.T) {
	if head {
		check(t, 5)
	}
}

func TestFixed(t *testing.T) {
	if !head {
		check(t, 5)
	}
}

func TestSkipped(t *testing.T) {
	if head {
		t.Skip("needs a printer")
	}
}

func TestProseGrows(t *testing.T)   { near(t, "GROWS") }
func TestProseJitters(t *testing.T) { near(t, "JITTERS") }
