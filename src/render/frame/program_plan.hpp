// The shader programs that a game will need, so that they can be compiled before it starts. An export works
// the plan out from its scenes and prefabs. Does not need OpenGL.
//
// To keep the plan short, one program stands in for all the variants that it covers. So every lit program has
// all the kinds of lighting that occur anywhere in the game.
#pragma once

#include "document/json/value.hpp"
#include "render/shading/program_source.hpp"
#include "render/view/quality.hpp"

#include <map>
#include <set>

namespace tenon {

class LiveWorld;
class ModelCache;
struct Batch;
struct Frame;
struct MaterialState;

/// Returns the features that the batch's own mesh and material need.
[[nodiscard]] unsigned features_of(const Batch& batch);

/// Returns the material's shader, or null if it has none or the renderer's own gives the same result.
[[nodiscard]] const std::shared_ptr<const Shader>& shader_for(ProgramKind kind, const MaterialState& state);

class ProgramPlan {
public:
    /// The key is empty for the renderer's own shaders.
    using Programs = std::map<ShaderText, std::set<ProgramVariant>>;

    /// Adds what it takes to draw the world, from anywhere and at any quality.
    void add(const LiveWorld& world, ModelCache& models);

    [[nodiscard]] Programs programs_for(Quality quality) const;

    /// The plan is only ever read by the engine that wrote it.
    [[nodiscard]] Value encode() const;
    [[nodiscard]] static ProgramPlan decode(const Value& encoded);

private:
    void add_surface(const Batch& batch);
    void add_lights(const Frame& frame);
    void add_screen_passes(const Frame& frame);

    // These are the same at each quality.
    Programs of_meshes_;
    unsigned lighting_ = 0;

    std::map<Quality, Programs> of_screen_;
};

}  // namespace tenon
