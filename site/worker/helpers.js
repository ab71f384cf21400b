// Graphviz and HiGHS, as site/engine/programs.cpp calls them. It cannot wait, so they are loaded before a call.
import { instance } from "@viz-js/viz";
import createHighs from "highs";

/** @type {Awaited<ReturnType<typeof instance>>} */
let graphviz;
/** @type {Awaited<ReturnType<typeof createHighs>>} */
let highs;

/**
 * Has one of Emscripten's modules use code that is compiled already.
 * @param {WebAssembly.Module} code
 */
export function instantiating(code) {
  return {
    /** @type {(imports: WebAssembly.Imports, take: Function) => void} */
    instantiateWasm(imports, take) {
      take(new WebAssembly.Instance(code, imports), code);
    },
  };
}

export async function loadGraphviz() {
  graphviz ??= await instance();
}

/** @param {WebAssembly.Module} code */
export async function loadHighs(code) {
  highs ??= await createHighs({ locateFile: String, ...instantiating(code) });
}

/** @param {string} graph */
function layOut(graph) {
  return graphviz.renderString(graph, { format: "plain" });
}

/**
 * Finds an integer solution whose objective is at most `most`, or without that the optimum of the relaxation.
 * @param {string} mps
 * @param {number | undefined} most
 * @param {number} memory
 * @param {() => boolean} isAbandoned
 * @returns {{verdict: string, objective?: number, chosen?: string[]}}
 */
function minimise(mps, most, memory, isAbandoned) {
  const { callbackType, modelStatus } = highs.constants;
  const allowed = Math.max(memory, highs.memoryBytes);
  let cause = "";
  /** @type {(event: {interrupt: () => void}) => undefined} */
  const watch = (event) => {
    if (isAbandoned()) cause = "abandoned";
    if (highs.memoryBytes > allowed) cause = "out of memory";
    if (cause) event.interrupt();
  };

  return highs.withModel({ format: "mps", data: new TextEncoder().encode(mps) }, (model) => {
    model.options.set({ output_flag: false, solve_relaxation: most === undefined, mip_max_improving_sols: 1 });
    if (most !== undefined) {
      // As a row, so that "infeasible" is a proof that the objective cannot be reached.
      const costs = Array.from(model.getModel().colCost);
      const indices = [...costs.keys()].filter((column) => costs[column] !== 0);
      model.addRow(-highs.infinity, most, { indices, values: indices.map((column) => costs[column]) });
    }
    const { simplexInterrupt, ipmInterrupt, mipInterrupt } = callbackType;
    const status = model.run({ [simplexInterrupt]: watch, [ipmInterrupt]: watch, [mipInterrupt]: watch }).modelStatus;
    const verdict = cause || (Object.entries(modelStatus).find(([, code]) => code === status)?.[0] ?? "unknown");
    if (verdict !== "optimal" && verdict !== "solutionLimit") return { verdict };
    const values = model.getSolution().colValue;
    const chosen = [...values.keys()]
      .filter((column) => values[column] > 0.5)
      .map((column) => model.getColName(column));
    return { verdict, objective: model.getObjectiveValue(), chosen };
  });
}

export const helpers = { layOut, minimise };
