// Acts on the page as a user would.
import { readFile } from "node:fs/promises";

export class User {
  constructor(page) {
    this.page = page;
  }

  field(name) {
    return new URLSearchParams(this.page.url().split("?")[1]).get(name);
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  async type(label, text) {
    await this.page.getByLabel(label).fill(text);
    await this.page.keyboard.press("Enter");
  }

  /** Waits until the line under the board says this. */
  told(text) {
    return this.page.locator(".message", { hasText: text }).waitFor();
  }

  sees(text) {
    return this.page.getByText(text).first().waitFor();
  }

  /** The middle of an element on the screen. */
  async middle(selector) {
    const { x, y, width, height } = await this.page.locator(selector).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  point(number) {
    return this.middle(`[data-point="${number - 1}"] .dot`);
  }

  async drag(from, to) {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...to, { steps: 2 });
    await this.page.mouse.up();
  }

  /** A drag with a finger, which Playwright leaves to the browser's own protocol. */
  async swipe(from, to) {
    const session = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...spots) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints: spots.map(([x, y]) => ({ x, y })) });
    await touch("touchStart", from);
    await touch("touchMove", [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]);
    await touch("touchMove", to);
    await touch("touchEnd");
  }

  async draw(line) {
    const [a, b] = line.split("-");
    await this.drag(await this.point(a), await this.point(b));
  }

  async drop(name, text) {
    await this.page.evaluate(
      (file) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([file.text], file.name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      { name, text },
    );
  }

  /** The bytes of a file from the download dialog, which must be open. */
  async download(what, format) {
    const offer = this.page.getByRole("group", { name: what, exact: true });
    const [file] = await Promise.all([this.page.waitForEvent("download"), offer.getByText(format).click()]);
    return readFile(await file.path());
  }
}
