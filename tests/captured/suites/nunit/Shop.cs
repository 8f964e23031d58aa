using System;
using NUnit.Framework;

[TestFixture]
public class Shop
{
    readonly bool head = Environment.GetEnvironmentVariable("SIDE") == "head";
    readonly double grows = double.Parse(Environment.GetEnvironmentVariable("GROWS"));
    readonly double jitters = double.Parse(Environment.GetEnvironmentVariable("JITTERS"));

    [Test] public void Passes() { Assert.AreEqual(4, 4); }
    [Test] public void Breaks() { Assert.IsFalse(head); }
    [Test] public void Fixed() { Assert.IsTrue(head); }
    [Test] public void Same() { Assert.AreEqual(4, 5); }
    [Test] public void Skipped() { if (head) Assert.Ignore("needs a printer"); }
    [Test] public void WithinGrows() { Assert.That(grows, Is.EqualTo(4.0).Within(0.001)); }
    [Test] public void WithinJitters() { Assert.That(jitters, Is.EqualTo(4.0).Within(0.001)); }
    [Test] public void PercentGrows() { Assert.That(grows, Is.EqualTo(4.0).Within(0.1).Percent); }
    [Test] public void PercentJitters() { Assert.That(jitters, Is.EqualTo(4.0).Within(0.1).Percent); }
    [Test] public void ArrayGrows() { Assert.That(new[] { 1, grows }, Is.EqualTo(new[] { 1, 4.0 }).Within(0.001)); }
    [Test] public void ArrayJitters() { Assert.That(new[] { 1, jitters }, Is.EqualTo(new[] { 1, 4.0 }).Within(0.001)); }
}
