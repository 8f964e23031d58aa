package shop

import (
	"os"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
)

var (
	head       = os.Getenv("SIDE") == "head"
	grows, _   = strconv.ParseFloat(os.Getenv("GROWS"), 64)
	jitters, _ = strconv.ParseFloat(os.Getenv("JITTERS"), 64)
)

func TestPasses(t *testing.T) { assert.Equal(t, 4, 4) }
func TestBreaks(t *testing.T) { assert.False(t, head) }
func TestFixed(t *testing.T)  { assert.True(t, head) }
func TestSame(t *testing.T)   { assert.Equal(t, 4, 5) }

func TestSkipped(t *testing.T) {
	if head {
		t.Skip("needs a printer")
	}
}

func TestInDeltaGrows(t *testing.T)     { assert.InDelta(t, 4.0, grows, 0.001) }
func TestInDeltaJitters(t *testing.T)   { assert.InDelta(t, 4.0, jitters, 0.001) }
func TestInEpsilonGrows(t *testing.T)   { assert.InEpsilon(t, 4.0, grows, 0.001) }
func TestInEpsilonJitters(t *testing.T) { assert.InEpsilon(t, 4.0, jitters, 0.001) }
