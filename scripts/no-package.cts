// A frozen judge holds this in place of every package. Steps build their schemas as they load, and it absorbs that.
// Any later use throws, so no package can have a say in a receipt.

/** The bundle's last line sets it. */
declare const judgeIsLoaded: true | undefined;

function absorb(): unknown {
  if (judgeIsLoaded) throw new Error("the judge uses a package, which an upgrade could change");
  return anything;
}

const anything: object = new Proxy(Object, { get: absorb, apply: absorb, construct: () => absorb() as object });

module.exports = Object.create(anything);
