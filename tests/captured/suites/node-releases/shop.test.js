const cart = null;

it("read", () => cart.id);
it("assign", () => (cart.id = 1));
