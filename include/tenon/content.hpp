// Reading a project's assets from code: a model's meshes, skeleton and clips, an image's pixels, and the
// bytes of any file. A plugin gets this from `world().content()`. It also works in edit mode.
#pragma once

#include <tenon/asset.hpp>
#include <tenon/components/mesh_renderer.hpp>
#include <tenon/diagnostic.hpp>
#include <tenon/image.hpp>
#include <tenon/model.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace tenon {

/// The point at which a ray hits a triangle, in world space.
struct SurfaceHit {
    Vec3 point{0};
    Vec3 normal{0, 1, 0};  ///< The triangle's normal, on the side that the ray came from.
    float distance = 0;
};

/// The event that the world emits before it updates the entities of a placed model whose file has changed. A
/// system that has moved such entities should move them back, so that they get the changes from the file.
struct PlacedModelWillChange {};

/// Loads models, images and other files of the project.
///
/// A model or an image is loaded once and shared, and the same object is returned until its file changes. A
/// call blocks until the file is loaded. A missing or broken file is reported once, and is replaced by a
/// magenta placeholder. Null is returned only for an empty reference.
class WorldContent {
public:
    /// Returns the model of a model file or a built-in shape.
    [[nodiscard]] virtual std::shared_ptr<const Model> model(const MeshRef& mesh) = 0;
    [[nodiscard]] std::shared_ptr<const Model> model(const AssetRef& file) {
        return model(MeshRef{.model = file});
    }

    /// Returns an image as the renderer uses it: with 8 bits per channel, and with its import settings
    /// applied.
    [[nodiscard]] virtual std::shared_ptr<const Image> image(const AssetRef& texture) = 0;

    [[nodiscard]] virtual std::shared_ptr<const Material> material(const AssetRef& material) = 0;

    /// Returns the latest version of the shader that compiled, or null if none has.
    [[nodiscard]] virtual std::shared_ptr<const Shader> shader(const AssetRef& shader) = 0;

    /// Returns the content of a file. Each call reads the whole file again.
    [[nodiscard]] virtual Result<std::string> bytes(const AssetRef& asset) = 0;

    /// Returns the asset's full path, for a library that opens files itself.
    [[nodiscard]] virtual Result<std::filesystem::path> file(const AssetRef& asset) = 0;

    /// Returns a number that changes when files may have changed on disk. When it does, check any data that
    /// you derived from them.
    [[nodiscard]] virtual std::uint64_t revision() const = 0;

    // What an entity draws.

    /// Returns the model that the renderer draws: its mesh, or the geometry that a component supplied.
    /// Returns null if it draws nothing.
    [[nodiscard]] virtual std::shared_ptr<const Model> drawn_model(const MeshRenderer& renderer) = 0;

    /// Returns the pose in which drawn_model() is currently drawn, or null if nothing is drawn.
    [[nodiscard]] virtual std::shared_ptr<const ModelPose> drawn_pose(const MeshRenderer& renderer) = 0;

    /// Casts a ray against the triangles that the renderer draws, in their current pose. Returns the nearest
    /// hit on a visible side.
    [[nodiscard]] virtual std::optional<SurfaceHit> raycast(const MeshRenderer& renderer, const Ray& ray) = 0;

protected:
    ~WorldContent() = default;
};

/// Works like the `set_geometry()` of a component or a kind, and gives the mesh a material of its own. The
/// entity's MeshRenderer can still replace that material.
void set_geometry(const Plugin& supplier, const Geometry& geometry, const Material& material);

}  // namespace tenon
