"use strict";

const { jobs, rows, texts, config } = JSON.parse(document.getElementById("data").textContent);

/** Make an element from "tag.class.class". Strings become text nodes, so no report's text is ever parsed. */
function element(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (key === "style") Object.assign(node.style, value); // the page's policy refuses the attribute
    else if (key.startsWith("on")) node[key] = value;
    else node.setAttribute(key, value);
  }
  node.append(...children.flat().filter(Boolean));
  return node;
}

function count(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/** The arrow keys go from one button of a kind to the next. */
function arrows(container, selector, arrive = () => {}) {
  container.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || !event.target.matches(selector)) return;
    event.preventDefault();
    const buttons = [...container.querySelectorAll(selector)];
    const next = buttons[buttons.indexOf(event.target) + step];
    if (!next) return;
    next.focus();
    arrive(next);
  });
}
