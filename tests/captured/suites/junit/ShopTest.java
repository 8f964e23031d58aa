import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.closeTo;
import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import org.junit.jupiter.api.Test;

class ShopTest {
    final boolean head = System.getenv("SIDE").equals("head");
    final double grows = Double.parseDouble(System.getenv("GROWS"));
    final double jitters = Double.parseDouble(System.getenv("JITTERS"));

    @Test void passes() { assertEquals(4, 4); }
    @Test void breaks() { assertFalse(head); }
    @Test void fixed() { assertTrue(head); }
    @Test void same() { assertEquals(4, 5); }
    @Test void skipped() { assumeFalse(head, "needs a printer"); }
    @Test void equalsGrows() { assertEquals(4.0, grows, 0.001); }
    @Test void equalsJitters() { assertEquals(4.0, jitters, 0.001); }
    @Test void junit4Grows() { org.junit.Assert.assertEquals(4.0, grows, 0.001); }
    @Test void junit4Jitters() { org.junit.Assert.assertEquals(4.0, jitters, 0.001); }
    @Test void hamcrestGrows() { assertThat(grows, closeTo(4.0, 0.001)); }
    @Test void hamcrestJitters() { assertThat(jitters, closeTo(4.0, 0.001)); }
    @Test void assertjGrows() { assertThat(grows).isCloseTo(4.0, within(0.001)); }
    @Test void assertjJitters() { assertThat(jitters).isCloseTo(4.0, within(0.001)); }
}
