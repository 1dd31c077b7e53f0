// Describes and registers ParticleEmitter, with its presets.
#include "descriptions/look.hpp"

#include <tenon/effects/particle_emitter.hpp>
#include <tenon/registration.hpp>

namespace tenon::effects {
namespace {

using Emitter = ParticleEmitter;

constexpr std::string_view fire_preset = R"({
    "blend": "add", "brightness": 1.2, "color": [1, 0.62, 0.15, 0.6],
    "color_over_life": {"keys": [{"color": [1, 1, 1, 0], "time": 0}, {"color": [1, 1, 1, 1], "time": 0.15},
                                 {"color": [1, 0.7, 0.3, 0.6], "time": 0.55}, {"color": [0.7, 0.1, 0.1, 0], "time": 1}]},
    "gravity": [0, 1.5, 0], "lifetime": 0.7, "lifetime_variation": 0.3, "noise": 0.3, "noise_size": 0.3,
    "prewarm": true, "radius": 0.12, "rate": 60, "shape": "circle", "size": 0.45,
    "size_over_life": {"keys": [{"time": 0, "value": 0.7}, {"time": 0.2, "value": 1}, {"time": 1, "value": 0.2}]},
    "size_variation": 0.25, "softness": 0.2, "speed": 0.5, "speed_variation": 0.4, "spread": 10})";

constexpr std::string_view smoke_preset = R"({
    "color": [0.35, 0.35, 0.37, 0.5],
    "color_over_life": {"keys": [{"color": [1, 1, 1, 0], "time": 0}, {"color": [1, 1, 1, 1], "time": 0.15},
                                 {"color": [1, 1, 1, 0], "time": 1}]},
    "drag": 0.4, "gravity": [0.1, 0.2, 0], "lifetime": 4, "lifetime_variation": 0.25, "lit": true, "noise": 0.2,
    "prewarm": true, "radius": 0.15, "rate": 12, "second_color": [0.55, 0.55, 0.56, 0.4], "shape": "circle", "size": 2,
    "size_over_life": {"keys": [{"time": 0, "value": 0.25}, {"time": 1, "value": 1}]},
    "size_variation": 0.3, "softness": 0.4, "speed": 0.9, "speed_variation": 0.3, "spread": 12})";

constexpr std::string_view sparks_preset = R"({
    "blend": "add", "brightness": 6, "collision": "colliders", "color": [1, 0.75, 0.35, 1],
    "color_over_life": {"keys": [{"color": [1, 1, 1, 1], "time": 0.3}, {"color": [1, 0.4, 0.1, 0], "time": 1}]},
    "drag": 0.5, "draw_as": "stretched", "gravity": [0, -9.81, 0], "lifetime": 1.2, "lifetime_variation": 0.5,
    "rate": 80, "size": 0.04, "speed": 4.5, "speed_variation": 0.5, "spread": 45, "stretch": 0.04})";

constexpr std::string_view rain_preset = R"({
    "box_size": [20, 0, 20], "color": [0.8, 0.87, 1, 0.5], "color_over_life": {"keys": []}, "direction": [0.08, -1, 0],
    "draw_as": "stretched", "lifetime": 1, "prewarm": true, "rate": 2500, "shape": "box", "size": 0.03, "speed": 14,
    "speed_variation": 0.15, "spread": 1, "stretch": 0.04})";

void describe_emission(Description<Emitter>& type) {
    type.attribute(&Emitter::play_on_start)
        .label("Play on Start")
        .heading("Emission")
        .tooltip("Plays whenever the emitter is enabled or activated.");
    type.attribute(&Emitter::duration).at_least(0.01).tooltip("The seconds of one cycle.");
    type.attribute(&Emitter::prewarm)
        .shown_if("looping", {"true"})
        .tooltip("Starts as if it had been looping for a while.");
    type.attribute(&Emitter::rate).at_least(0).tooltip("Particles per second.");
    type.attribute(&Emitter::rate_over_distance)
        .label("Rate over Distance")
        .at_least(0)
        .tooltip("Particles per metre that the emitter moves.");
    type.attribute(&Emitter::bursts).tooltip("Particles that are born at once, at a time in each cycle.");
    type.attribute(&Emitter::max_particles)
        .at_least(0)
        .tooltip("No more are born while this many live. The most is 2,000,000.");
    type.attribute(&Emitter::destroy_when_finished)
        .label("Destroy when Finished")
        .tooltip("Destroys the entity after its last particle.");
    type.attribute(&Emitter::seed)
        .tooltip("Emitters with the same seed make the same particles. 0 gives each its own.");

    type.attribute(&Emitter::shape).heading("Shape").tooltip("Where particles are born.");
    type.attribute(&Emitter::radius).at_least(0).shown_if("shape", {"sphere", "circle"});
    type.attribute(&Emitter::box_size).shown_if("shape", {"box"});
    type.attribute(&Emitter::from_edge)
        .shown_if("shape", {"sphere", "circle"})
        .tooltip("Particles are born only on the outside.");
    type.attribute(&Emitter::direction)
        .tooltip("Where particles head. If it is zero, they move away from the centre.");
    type.attribute(&Emitter::spread)
        .range(0, 180)
        .tooltip("The degrees by which a particle's direction may differ.");
    type.attribute(&Emitter::space).tooltip("In local space, particles move with their emitter.");
}

void describe_life(Description<Emitter>& type) {
    type.attribute(&Emitter::lifetime).heading("Each Particle").at_least(0.001).tooltip("Seconds.");
    type.attribute(&Emitter::speed).tooltip("Metres per second, at birth.");
    type.attribute(&Emitter::size).at_least(0).tooltip("Metres.");
    for (const auto variation :
         {&Emitter::lifetime_variation, &Emitter::speed_variation, &Emitter::size_variation}) {
        type.attribute(variation).range(0, 1).tooltip("0.25 gives values from 75% to 125%.");
    }
    type.attribute(&Emitter::spin).tooltip("The degrees that a particle turns in its life.");
    type.attribute(&Emitter::size_over_life)
        .label("Size over Life")
        .tooltip("Multiplies the size, from birth at 0 to death at 1.");
    type.attribute(&Emitter::speed_over_life)
        .label("Speed over Life")
        .tooltip("Multiplies the speed, from birth at 0 to death at 1.");
    type.attribute(&Emitter::color_over_life)
        .label("Color over Life")
        .tooltip("Multiplies the colour, from birth to death.");

    type.attribute(&Emitter::gravity).heading("Forces").tooltip("Metres per second squared, in world space.");
    type.attribute(&Emitter::drag)
        .at_least(0)
        .tooltip("At 0.7, a particle loses half of its speed each second.");
    type.attribute(&Emitter::noise).at_least(0).tooltip("The speed of the turbulence, in metres per second.");
    type.attribute(&Emitter::noise_size)
        .at_least(0.001)
        .tooltip("The size of the turbulence's swirls, in metres.");

    type.attribute(&Emitter::collision)
        .heading("Collision")
        .tooltip("Colliders cost one ray for each particle in each frame.");
    type.attribute(&Emitter::plane_height).shown_if("collision", {"plane"}).tooltip("In world space.");
    type.attribute(&Emitter::collision_mask).layer_mask().shown_if("collision", {"colliders"});
    type.attribute(&Emitter::bounce).range(0, 1).shown_if("collision", {"plane", "colliders"});
    type.attribute(&Emitter::friction).range(0, 1).shown_if("collision", {"plane", "colliders"});
    type.attribute(&Emitter::die_on_collision)
        .label("Die on Collision")
        .shown_if("collision", {"plane", "colliders"});
    type.attribute(&Emitter::sub_emitters)
        .label("Sub-Emitters")
        .tooltip("Other emitters, which emit where a particle dies or collides.");
}

void describe_drawing(Description<Emitter>& type) {
    type.attribute(&Emitter::draw_as).label("Draw as").heading("Drawing");
    type.attribute(&Emitter::stretch)
        .at_least(0)
        .shown_if("draw_as", {"stretched"})
        .tooltip("A particle is as long as the way that it moves in this many seconds.");
    type.attribute(&Emitter::mesh)
        .shown_if("draw_as", {"mesh"})
        .tooltip("It keeps its own materials, unless Material is set.");
    type.attribute(&Emitter::cast_shadows).tooltip("Only solid meshes and cutouts cast them.");
    type.attribute(&Emitter::sheet).at_least(1).tooltip("The columns and rows of a flipbook texture.");
    type.attribute(&Emitter::sheet_cycles)
        .at_least(0)
        .tooltip("How many times the flipbook plays in a particle's life.");
    type.attribute(&Emitter::softness)
        .at_least(0)
        .tooltip("Particles fade out within this many metres of the surface behind them.");
    type.attribute(&Emitter::sorted)
        .tooltip("Draws them from back to front, instead of from oldest to newest.");
    type.attribute(&Emitter::second_color).tooltip("Each particle gets a random mix of the two colours.");
    describe_look(type);
}

}  // namespace

void ParticleEmitter::describe(Description<ParticleEmitter>& type) {
    type.icon("fire").state_in_timeline();
    describe_emission(type);
    describe_life(type);
    describe_drawing(type);

    type.function("play", &Emitter::play).tooltip("Starts emitting, from the beginning of a cycle.");
    type.function("stop", &Emitter::stop).tooltip("Stops emitting. Particles that are alive stay.");
    type.function("clear", &Emitter::clear).tooltip("Removes all particles.");
    type.function("emit", &Emitter::emit)
        .parameters({"count"})
        .tooltip("Gives birth to that many particles now.");
    type.function("is_playing", &Emitter::is_playing).tooltip("Returns true while it emits.");
    type.function("is_finished", &Emitter::is_finished)
        .tooltip("Returns true once it has ended, and its last particle has died.");
    type.function("particle_count", &Emitter::particle_count)
        .tooltip("Returns how many particles are alive.");

    type.preset("Particles", "spray-can-sparkles")
        .preset("Fire", "fire", fire_preset)
        .preset("Smoke", "smog", smoke_preset)
        .preset("Sparks", "burst", sparks_preset)
        .preset("Rain", "cloud-rain", rain_preset);
}

TENON_COMPONENT(ParticleEmitter, "Effects/Particle Emitter");

}  // namespace tenon::effects
