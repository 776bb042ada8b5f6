/**
 * The hash of `examples/state_hash.rs`: of `scenes` after 500 steps, or by default of every lesson.
 * It uses nothing outside itself, so a browser can be sent it as text.
 */
export function stateHash(Simulation, scenes) {
  const ofLesson = (id) =>
    id === "swarm" ? [Simulation.lessonScene(id, { count: "500" }), 500] : [Simulation.lessonScene(id), 3000];
  let hash = 0x811c9dc5;
  for (const [scene, steps] of scenes?.map((scene) => [scene, 500]) ?? Simulation.lessons().map(ofLesson)) {
    const sim = new Simulation(scene);
    sim.step(steps);
    for (let lane = 0; lane < sim.laneCount; lane++) {
      for (let index = 0; index < sim.bodyCount(lane); index++) {
        const {
          position,
          linearVelocity = [0, 0, 0],
          angularVelocity = [0, 0, 0],
          rotation,
        } = sim.body(lane, index);
        for (const bits of new Uint32Array(
          new Float32Array([...position, ...linearVelocity, ...angularVelocity, ...rotation]).buffer,
        )) {
          const product = Math.imul(hash ^ bits, 0x01000193);
          hash = (product << 13) | (product >>> 19);
        }
      }
    }
    sim.free();
  }
  return (hash >>> 0).toString(16).padStart(8, "0");
}
