// Plays what game/audio synthesises, on Web Audio. The calls are those of
// game.platform.speaker.Speaker, plus unlock().

import { glide, keepOutput, QUICK_FADE, RATE } from "./output.js";

/** @import { PyBuffer } from "pyodide/ffi" */
/** @import { Output } from "./output.js" */

const LEAD = 0.05; // seconds ahead that a block must be scheduled, to start on its exact sample
const EDGE = 0.004; // seconds: the time constant with which music that ran dry leaves and returns
const VOLUME_FADE = 0.3; // seconds

/**
 * Blocks of music that follow each other with no gap.
 * @typedef {object} Take
 * @property {GainNode} level
 * @property {number} end the sample after its last, on the context's clock
 */

/**
 * The nodes of one output.
 * @param {Output} output
 * @param {{ music: number, effects: number }} volumes
 */
function wire({ context, master }, volumes) {
  const music = new GainNode(context, { gain: volumes.music });
  const effects = new GainNode(context, { gain: volumes.effects });
  const sides = new ChannelMergerNode(context, { numberOfInputs: 2 });
  const held = new ChannelMergerNode(context, { numberOfInputs: 2 });
  music.connect(master);
  held.connect(master);
  sides.connect(effects).connect(master);
  return {
    context,
    master,
    music,
    effects,
    sides,
    held,
    loops: /** @type {Map<string, GainNode[]>} */ (new Map()),
    take: /** @type {Take | undefined} */ (undefined),
    ringing: 0, // effects under way
  };
}

/**
 * Reads a numpy array where it lies, in WebAssembly's memory.
 * @param {PyBuffer} array
 * @param {(samples: Float32Array<ArrayBuffer>) => void} use
 */
function borrow(array, use) {
  const view = array.getBuffer("f32");
  try {
    use(/** @type {Float32Array<ArrayBuffer>} */ (view.data));
  } finally {
    view.release();
  }
}

/** @param {() => void} requestFrame the music is mixed in frames, which may have stopped */
export function createSpeaker(requestFrame) {
  /** @type {Map<string, AudioBuffer>} */
  const clips = new Map();
  /** @type {Map<string, number[]>} the loops that should be heard: a gain, and each side's share */
  const heard = new Map();
  const volumes = { music: 0, effects: 1 };
  /** @type {ReturnType<typeof wire> | null} */
  let graph = null;
  /** @type {AudioBuffer[]} played blocks. As garbage, they would pile up at 11 MB a minute. */
  const spare = [];

  const { wake, flowing, unlock } = keepOutput(
    (output) => {
      graph = output && wire(output, volumes);
      for (const [name, [gain, ...sides]] of heard) fade(name, gain, QUICK_FADE, ...sides);
      requestFrame();
    },
    () => Boolean(heard.size || graph?.ringing || graph?.take),
  );

  /**
   * @param {string} name
   * @param {number} gain
   * @param {number} seconds
   * @param {...number} sides the share on the left and on the right
   */
  function fade(name, gain, seconds, ...sides) {
    if (gain > 0) heard.set(name, [gain, ...sides]);
    else heard.delete(name);
    if (!graph) return;
    let levels = graph.loops.get(name);
    if (!levels) {
      const { context, held } = graph;
      const source = new AudioBufferSourceNode(context, { buffer: clips.get(name), loop: true });
      levels = sides.map((_, side) => {
        const level = new GainNode(context, { gain: 0 });
        source.connect(level).connect(held, 0, side);
        return level;
      });
      graph.loops.set(name, levels);
      source.start();
    }
    for (const [side, level] of levels.entries()) glide(level, gain * sides[side], seconds);
    wake();
  }

  /** @param {AudioBuffer} buffer */
  function append(buffer) {
    if (!graph) return;
    const { context } = graph;
    const soonest = Math.ceil((context.currentTime + LEAD) * RATE);
    if (!graph.take || graph.take.end < soonest) {
      graph.take = { level: new GainNode(context, { gain: 0 }), end: soonest };
      graph.take.level.connect(graph.music);
      graph.take.level.gain.setTargetAtTime(1, soonest / RATE, EDGE);
    } else {
      graph.take.level.gain.cancelScheduledValues(graph.take.end / RATE - 7 * EDGE);
    }
    const { take } = graph;
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(take.level);
    source.start(take.end / RATE);
    take.end += buffer.length;
    // Should the page stall and the next block come too late, this one ends without a click.
    take.level.gain.setTargetAtTime(0, take.end / RATE - 6 * EDGE, EDGE);
    const { end } = take;
    source.onended = () => {
      if (take.end === end) take.level.disconnect();
      spare.push(buffer);
    };
    wake();
  }

  return {
    unlock,
    fade,

    /**
     * @param {string} name
     * @param {number} length
     */
    reserve(name, length) {
      if ("AudioBuffer" in window) clips.set(name, new AudioBuffer({ length, sampleRate: RATE }));
    },

    /**
     * @param {string} name
     * @param {number} offset
     * @param {PyBuffer} array
     */
    write(name, offset, array) {
      borrow(array, (samples) => clips.get(name)?.copyToChannel(samples, 0, offset));
    },

    /**
     * @param {string} name
     * @param {...number} gains the left and the right
     */
    play(name, ...gains) {
      const here = graph;
      // Effects queued on a stopped clock would all burst out together when it runs again.
      if (!here || (!flowing() && here.ringing > 0)) return;
      const source = new AudioBufferSourceNode(here.context, { buffer: clips.get(name) });
      const levels = gains.map((gain, side) => {
        const level = new GainNode(here.context, { gain });
        source.connect(level).connect(here.sides, 0, side);
        return level;
      });
      source.onended = () => {
        for (const level of levels) level.disconnect();
        here.ringing -= 1;
        wake();
      };
      source.start();
      here.ringing += 1;
      wake();
    },

    /** @param {number} volume */
    setEffectsVolume(volume) {
      volumes.effects = volume;
      if (graph) glide(graph.effects, volume, QUICK_FADE);
    },

    /** @returns {number | undefined} */
    musicQueued() {
      if (!graph) return undefined;
      return Math.max((graph.take?.end ?? 0) / RATE - graph.context.currentTime, 0);
    },

    /** @param {PyBuffer} array the left channel, and then the right */
    queueMusic(array) {
      borrow(array, (samples) => {
        const length = samples.length / 2;
        let buffer = spare.pop();
        if (buffer?.length !== length) {
          buffer = new AudioBuffer({ length, numberOfChannels: 2, sampleRate: RATE });
        }
        buffer.copyToChannel(samples.subarray(0, length), 0);
        buffer.copyToChannel(samples.subarray(length), 1);
        append(buffer);
      });
    },

    /** @param {number} seconds */
    stopMusic(seconds) {
      if (!graph?.take) return;
      // A take that is stopped before it has begun must not rise.
      graph.take.level.gain.cancelScheduledValues(graph.context.currentTime);
      glide(graph.take.level, 0, seconds * 0.6);
      graph.take = undefined;
      wake();
    },

    /** @param {number} volume */
    setMusicVolume(volume) {
      volumes.music = volume;
      if (graph) glide(graph.music, volume, VOLUME_FADE);
      // To iOS, Web Audio is "ambient": the silent switch mutes it, and it mixes with other apps.
      // That suits a player who has turned our music off, perhaps to hear their own.
      const { audioSession } = /** @type {{ audioSession?: { type: string } }} */ (navigator);
      const type = volume > 0 ? "playback" : "ambient";
      if (audioSession && audioSession.type !== type) audioSession.type = type;
    },
  };
}
