// Particles, such as fire, smoke, sparks and rain. It belongs to the package tenon.effects.
#pragma once

#include <tenon/curve.hpp>
#include <tenon/effects/effect.hpp>
#include <tenon/inspector_layout.hpp>
#include <tenon/physics_layers.hpp>

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace tenon::effects {

/// Where particles are born.
enum class EmitterShape : std::uint8_t { point, sphere, box, circle };

/// Whether particles stay where they are when their emitter moves, or move with it.
enum class ParticleSpace : std::uint8_t { world, local };

/// What particles collide with: nothing, a horizontal plane, or the world's colliders.
enum class ParticleCollision : std::uint8_t { none, plane, colliders };

/// How a particle is drawn.
enum class ParticleShape : std::uint8_t { billboard, stretched, horizontal, mesh };

/// A number of particles that are born at once.
struct ParticleBurst {
    float time = 0;  ///< Seconds from the start of each cycle.
    int count = 30;

    TENON_ATTRIBUTES(time, count)
};

/// Gives birth to particles of another emitter, where a particle dies or collides.
struct SubEmitter {
    enum class Trigger : std::uint8_t { death, collision };

    Trigger trigger = Trigger::death;
    EntityRef emitter;  ///< An entity with a ParticleEmitter, which then emits nothing by itself.
    int count = 5;

    TENON_ATTRIBUTES(trigger, emitter, count)
};

/// What code has asked an emitter to do. Its particles can be worked out again from this, after a saved game
/// is loaded or for a past frame. Times are those of World::time().
struct ParticlePlayback {
    bool is_in_play = false;
    std::optional<double> started_at;
    std::optional<double> stopped_at;
    std::optional<double> cleared_at;

    // These are for ParticleEmitter::emit().
    std::int64_t emitted_in_all = 0;
    int emitted_last = 0;
    double emitted_at = 0;

    TENON_ATTRIBUTES(is_in_play, started_at, stopped_at, cleared_at, emitted_in_all, emitted_last, emitted_at)
};

/// Emits particles. They have random numbers of their own and push nothing, so they never change the game.
class ParticleEmitter : public Effect {
public:
    // Emission.
    bool play_on_start = true;  ///< Plays whenever the emitter is enabled or activated.
    bool looping = true;
    float duration = 2;            ///< The seconds of one cycle.
    bool prewarm = false;          ///< Starts as if it had been looping for a while.
    float rate = 20;               ///< Particles per second.
    float rate_over_distance = 0;  ///< Particles per metre that the emitter moves.
    std::vector<ParticleBurst> bursts;
    int max_particles = 10'000;          ///< No more are born while this many live. The most is 2,000,000.
    bool destroy_when_finished = false;  ///< Destroys the entity when is_finished() becomes true.
    int seed = 0;                        ///< If it is 0, each entity has a seed of its own.

    // The shape, in the entity's space.
    EmitterShape shape = EmitterShape::point;
    float radius = 0.5F;
    Vec3 box_size{1};
    bool from_edge = false;   ///< Whether particles are born only on the outside of a sphere or a circle.
    Vec3 direction{0, 1, 0};  ///< If it is zero, particles move away from the centre.
    float spread = 20;  ///< The degrees by which a particle's direction may differ. 180 is any direction.
    ParticleSpace space = ParticleSpace::world;

    // Each particle. A variation of 0.25 gives values from 75% to 125%.
    float lifetime = 2;  ///< Seconds.
    float lifetime_variation = 0;
    float speed = 1.5F;  ///< Metres per second.
    float speed_variation = 0;
    float size = 0.25F;  ///< Metres.
    float size_variation = 0;
    std::optional<Color> second_color;  ///< If set, each particle has a mix of `color` and this.
    bool random_rotation = false;
    float spin = 0;  ///< The degrees that a particle turns in its life.

    // These run from 0 at a particle's birth to 1 at its death. A curve with no keys has no effect.
    Curve size_over_life;
    Curve speed_over_life;
    Gradient color_over_life{.keys = {{.time = 0.5F}, {.time = 1, .color = {.a = 0}}}};

    // Forces, in world space.
    Vec3 gravity{0};       ///< Metres per second squared.
    float drag = 0;        ///< The speed is multiplied by `exp(-drag)` each second.
    float noise = 0;       ///< The speed of the turbulence that carries particles, in metres per second.
    float noise_size = 1;  ///< The size of its swirls, in metres.

    ParticleCollision collision = ParticleCollision::none;
    float plane_height = 0;  ///< In world space.
    LayerMask collision_mask = all_layers;
    float bounce = 0.4F;    ///< The fraction of its speed towards a surface that a particle keeps.
    float friction = 0.2F;  ///< The fraction of its speed along a surface that it loses.
    bool die_on_collision = false;

    std::vector<SubEmitter> sub_emitters;  ///< At most eight are used, nested at most three deep.

    // Drawing. With no texture and no material, a flat particle is a soft disc.
    ParticleShape draw_as = ParticleShape::billboard;
    float stretch = 0.05F;  ///< A stretched particle is as long as its travel in this many seconds.
    MeshRef mesh{.primitive = Primitive::cube, .model = {}};
    bool cast_shadows = false;  ///< For solid meshes and cutouts.
    glm::ivec2 sheet{1};        ///< The columns and rows of a flipbook texture.
    float sheet_cycles = 1;     ///< How many times the flipbook plays in a particle's life.
    float softness = 0;         ///< Particles fade out within this many metres of the surface behind them.
    bool sorted = false;        ///< Draws them from back to front, instead of from oldest to newest.

    TENON_ATTRIBUTES(play_on_start, looping, duration, prewarm, rate, rate_over_distance, bursts,
                     max_particles, destroy_when_finished, seed, shape, radius, box_size, from_edge,
                     direction, spread, space, lifetime, lifetime_variation, speed, speed_variation, size,
                     size_variation, random_rotation, spin, size_over_life, speed_over_life, color_over_life,
                     gravity, drag, noise, noise_size, collision, plane_height, collision_mask, bounce,
                     friction, die_on_collision, sub_emitters, draw_as, stretch, mesh, cast_shadows, sheet,
                     sheet_cycles, softness, sorted, texture, color, second_color, blend, lit, brightness,
                     material, shader_parameters, render_layer)
    TENON_STATE(playback_)

    static void describe(Description<ParticleEmitter>& type);

    /// Starts emitting, from the beginning of a cycle. Particles that are alive stay.
    void play() {
        playback_.started_at = world().time() - (prewarm && looping ? longest_lifetime() : 0);
        playback_.stopped_at.reset();
    }

    /// Stops emitting. Particles that are alive stay.
    void stop() { playback_.stopped_at = playback_.stopped_at.value_or(world().time()); }

    /// Removes all particles.
    void clear() { playback_.cleared_at = world().time(); }

    /// Gives birth to that many particles now, whether or not it is playing.
    void emit(int count) {
        count = std::clamp(count, 0, most_particles);
        const bool is_same_frame = std::exchange(playback_.emitted_at, world().time()) == world().time();
        playback_.emitted_last =
            std::min((is_same_frame ? playback_.emitted_last : 0) + count, most_particles);
        playback_.emitted_in_all += count;
    }

    /// Returns true while it emits.
    [[nodiscard]] bool is_playing() const {
        return playback_.started_at && world().time() < end_of_emission(playback_);
    }

    /// Returns true once it has emitted, has ended or been stopped, and longest_effect() has passed.
    [[nodiscard]] bool is_finished() const {
        const double last_birth =
            std::max(playback_.started_at ? end_of_emission(playback_) : 0, playback_.emitted_at);
        return (playback_.started_at || playback_.emitted_in_all > 0) &&
               world().time() >= last_birth + longest_effect();
    }

    /// Returns how many particles were alive at the end of the last frame, not counting those of
    /// sub-emitters.
    [[nodiscard]] int particle_count() const { return live_particles_; }

    void on_start() override {
        playback_.is_in_play = true;
        is_resuming_ = reloading();
    }

    void on_enable() override {
        if (!std::exchange(is_resuming_, false) && play_on_start) {
            play();
        }
    }

    void on_editor_changed(std::string_view /*attribute*/) override { preview_.is_stale = true; }

    void on_represent(EditorRepresentation& view) const override {
        constexpr Color tint{.r = 1, .g = 0.7F, .b = 0.3F};
        view.icon("fire", tint);
        if (shape == EmitterShape::box) {
            represent_box(view, box_size, tint);
        }
        const int rings = shape == EmitterShape::sphere ? 3 : shape == EmitterShape::circle ? 1 : 0;
        for (int axis = 0; axis < rings; ++axis) {
            std::vector<Vec3> ring(32, Vec3{0});
            for (float angle = 0; Vec3& point : ring) {
                point[axis] = radius * std::cos(angle);
                point[(axis + 2) % 3] = radius * std::sin(angle);
                angle += glm::radians(360.0F / 32);
            }
            view.polyline(ring, {.color = tint, .closed = true});
        }
    }

    void on_inspect(InspectorLayout& layout) override {
        if (!playback_.is_in_play) {
            inspect_preview(layout);
        }
        layout.other_attributes();
    }

    static constexpr int most_particles = 2'000'000;

    /// Returns the seconds that a particle can live.
    [[nodiscard]] float longest_lifetime() const {
        return std::fmin(std::fmax(lifetime * (1 + std::fmin(std::abs(lifetime_variation), 1.0F)), 0.001F),
                         1e5F);
    }

    /// Returns the sub-emitters that are used. `depth` is how many emitters this one is a sub-emitter of.
    [[nodiscard]] std::span<const SubEmitter> used_sub_emitters(int depth = 0) const {
        constexpr std::size_t most = 8;
        constexpr int deepest = 3;
        return std::span{sub_emitters}.first(depth < deepest ? std::min(sub_emitters.size(), most) : 0);
    }

    /// Returns how long after a particle's birth it, or a particle of a sub-emitter, can be alive.
    [[nodiscard]] float longest_effect(int depth = 0) const {
        float of_children = 0;
        for (const SubEmitter& link : used_sub_emitters(depth)) {
            if (const auto* child = link.emitter.entity().read_enabled<ParticleEmitter>()) {
                of_children = std::max(of_children, child->longest_effect(depth + 1));
            }
        }
        return longest_lifetime() + of_children;
    }

    /// Returns the seconds of one cycle.
    [[nodiscard]] float cycle_seconds() const { return std::fmin(std::fmax(duration, 0.01F), 1e5F); }

    /// Returns the time at which a playback that has started stops emitting. It may be infinite.
    [[nodiscard]] double end_of_emission(const ParticlePlayback& playback) const {
        return std::min(playback.stopped_at.value_or(HUGE_VAL),
                        looping ? HUGE_VAL : playback.started_at.value_or(0) + cycle_seconds());
    }

private:
    friend class EmitterRuns;

    /// The state of the preview in edit mode.
    struct Preview {
        std::optional<double> time;  ///< Not set until it has been drawn.
        bool is_paused = false;
        bool is_stale = false;
    };

    [[nodiscard]] float preview_seconds() const { return cycle_seconds() + longest_effect(); }

    void inspect_preview(InspectorLayout& layout) {
        auto time = static_cast<float>(std::min<double>(preview_.time.value_or(0), preview_seconds()));
        time = std::round(time * 100) / 100;
        if (layout.field("Preview Time", time,
                         {.tooltip = "Shows the effect at that many seconds.",
                          .minimum = 0,
                          .maximum = preview_seconds()})) {
            preview_ = {.time = time, .is_paused = true, .is_stale = true};
        }
        layout.field("Pause Preview", preview_.is_paused);
        if (layout.button("Restart Preview")) {
            preview_ = {.time = 0, .is_stale = true};
        }
    }

    ParticlePlayback playback_;
    bool is_resuming_ = false;

    // The system that runs the particles updates these.
    mutable Preview preview_;
    mutable int live_particles_ = 0;
};

}  // namespace tenon::effects
