// Drawing in the 3D scene, from SystemPlugin::on_render. What you draw lasts for one picture. It is culled,
// lit, shadowed and sorted together with the scene's meshes.
#pragma once

#include <tenon/bounds.hpp>
#include <tenon/curve.hpp>
#include <tenon/entity.hpp>
#include <tenon/material.hpp>
#include <tenon/model.hpp>
#include <tenon/render_layer.hpp>

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace tenon {

/// The settings that every kind of draw has.
struct DrawStyle {
    /// If null, a model has its own materials, and quads are unlit and alpha-blended.
    std::shared_ptr<const Material> material;

    std::shared_ptr<const Image> texture;  ///< If set, replaces the base colour map.
    Color color;                           ///< The tint. If its alpha is below 1, the draw is transparent.
    ShaderParameters parameters;           ///< These take precedence over the material's parameters.
    RenderLayer layer = RenderLayer::main;
    bool cast_shadows = false;
    Entity entity;  ///< The entity that the draw belongs to. Hiding it in the editor hides the draw.
};

/// A model to draw. Draws of the same model and material share a draw call.
struct MeshDraw {
    std::shared_ptr<const Model> model;
    Mat4 matrix{1};                         ///< From the model's space to world space.
    std::shared_ptr<const ModelPose> pose;  ///< From Model::pose(). If null, the model is at rest.
    DrawStyle style;
};

/// One quad of a QuadDraw. The graphics card reads it as it is.
struct Quad {
    Vec3 position{0};
    float phase = 0;  ///< From 0 to 1. It selects the frame of the sheet, and a point on the draw's curves.
    Vec3 direction{0, 0, 1};  ///< See QuadFacing.
    float spare = 0;          ///< For your own use.
    Vec2 size{1};             ///< Metres.
    float rotation = 0;       ///< Degrees, counter-clockwise as seen from the front.
    Pixel color{.r = 255, .g = 255, .b = 255};
};

/// Which way quads face.
enum class QuadFacing : std::uint8_t {
    camera,     ///< A billboard.
    upright,    ///< Towards the camera, but turned only about Y.
    direction,  ///< Along Quad::direction.
    stretched,  ///< Towards the camera, with its height along Quad::direction.
    tumbling,   ///< Rotated about an axis that differs from quad to quad. This suits meshes.

    /// Each quad is a point of one strip that faces the camera. Its `direction` is along the strip, and its
    /// `size.x` is the width. The texture's U coordinate is the phase.
    ribbon,

    horizontal,  ///< Upwards, as for ripples on water.
};

/// Any number of quads that are drawn with one draw call, such as particles, sprites or a line.
struct QuadDraw {
    std::shared_ptr<const std::vector<Quad>> quads;  ///< They are not copied.

    /// A box around the quads' positions, which is widened by `radius`. If it is empty, both are computed.
    Bounds bounds;
    float radius = 0;

    Mat4 matrix{1};  ///< From the quads' space to world space.
    QuadFacing facing = QuadFacing::camera;
    std::shared_ptr<const Model> model;  ///< If set, each quad is a copy of this model.
    Vec2 pivot{0.5F};  ///< The point of a quad that is at its position. (0, 0) is the bottom left corner.

    glm::ivec2 sheet{1};  ///< The columns and rows of the texture's frames, which are in reading order.
    float frames = 1;     ///< How many frames pass from phase 0 to phase 1. They wrap around.

    float stretch = 0;      ///< A stretched quad gets longer by this much times the length of its direction.
    float spin = 0;         ///< Degrees added from phase 0 to phase 1, with the sign of the quad's rotation.
    Curve size_over_phase;  ///< Multiplies the size, unless it has no keys.
    Gradient color_over_phase;  ///< Multiplies the colour.

    float softness = 0;   ///< Quads fade out within this many metres of the surface behind them.
    bool sorted = false;  ///< Draws the quads from back to front. Otherwise they are drawn in order.

    DrawStyle style;
};

/// A line of any width, which faces the camera.
struct LineDraw {
    std::span<const Vec3> points;  ///< In world space.
    float width = 0.1F;            ///< Metres.
    bool closed = false;

    // These run from 0 at the first point to 1 at the last.
    Curve width_along;  ///< Multiplies the width, unless it has no keys.
    Gradient color_along;

    DrawStyle style;
};

/// Shaped text. It is never parsed as markup.
struct TextDraw {
    std::string text;
    AssetRef font;         ///< Empty for the built-in font.
    float size = 0.5F;     ///< The font size, in metres.
    float wrap_width = 0;  ///< Metres. If it is 0, lines break only at line feeds.
    Vec2 alignment{0.5F};  ///< The point of the text that is at the origin. (0, 0) is the top left corner.
    Mat4 matrix{1};        ///< The text lies in the XY plane, and is read from +Z.
    QuadFacing facing = QuadFacing::direction;
    DrawStyle style;
};

/// A box inside which reflections and ambient light come from the box's surroundings, and not from the sky.
struct ProbeVolume {
    Entity entity;  ///< Identifies the probe from frame to frame.
    Vec3 center{0};
    Quat rotation{1, 0, 0, 0};
    Vec3 size{10};
    Vec3 capture_point{0};        ///< In world space.
    float blend_distance = 0.5F;  ///< The metres outside the box over which the probe fades out.
    float intensity = 1;
    bool box_projection = true;

    // The probe is captured again when its place or its revision changes, and if `follows_changes` is set,
    // also when the meshes or lights in it have changed.
    std::uint64_t revision = 0;
    bool follows_changes = false;
};

/// Collects draws for one picture. The engine passes it to SystemPlugin::on_render. A function throws
/// std::invalid_argument if its draw is malformed.
class SceneCanvas {
public:
    /// Returns the time that shaders see, in seconds. During play it is World::time(). In edit mode it is
    /// the editor's clock for previews.
    [[nodiscard]] virtual double time() const = 0;

    virtual void draw(const MeshDraw& mesh) = 0;

    /// Call it in edit mode even if there are no quads yet. An export then knows which shaders to prepare.
    virtual void draw(QuadDraw quads) = 0;
    virtual void draw(const LineDraw& line) = 0;
    virtual void draw(const TextDraw& text) = 0;
    virtual void add_probe(const ProbeVolume& probe) = 0;

    /// Says that what you drew changes with time(), so that the editor keeps redrawing in edit mode.
    virtual void keep_animating() = 0;
    /// Asks the editor for another picture soon, because something that you draw is not ready yet.
    virtual void redraw_soon() = 0;

    /// Returns true if the picture is for the editor's Scene view, where you can draw what players do not
    /// see.
    [[nodiscard]] virtual bool is_scene_view() const = 0;

protected:
    ~SceneCanvas() = default;
};

}  // namespace tenon
