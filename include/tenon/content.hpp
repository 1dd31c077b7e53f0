// Reading a project's assets from code: a model's meshes, skeleton and clips, an image's pixels, and the
// bytes of any file. A plugin reaches this as world().content(). It works in edit mode too.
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

/// Where a ray meets a triangle, in world space.
struct SurfaceHit {
    Vec3 point{0};
    Vec3 normal{0, 1, 0};  ///< Of the triangle, on the ray's side.
    float distance = 0;
};

/// The world emits this before it updates the entities of a placed model whose file has changed. A system
/// that has moved such entities puts them back, so that they follow the file.
struct PlacedModelWillChange {};

/// A model or an image is loaded once and shared, and the same object is returned until its file changes. A
/// call waits for the file. One that is missing or broken is reported once, and a magenta placeholder takes
/// its place. Only an empty reference gives null.
class WorldContent {
public:
    /// A model file or a built-in shape.
    [[nodiscard]] virtual std::shared_ptr<const Model> model(const MeshRef& mesh) = 0;
    [[nodiscard]] std::shared_ptr<const Model> model(const AssetRef& file) {
        return model(MeshRef{.model = file});
    }

    /// As the renderer uses it: 8 bits a channel, and with its import settings applied.
    [[nodiscard]] virtual std::shared_ptr<const Image> image(const AssetRef& texture) = 0;

    /// Reads the whole file, each time.
    [[nodiscard]] virtual Result<std::string> bytes(const AssetRef& asset) = 0;

    /// Its full path, for a library that opens files itself.
    [[nodiscard]] virtual Result<std::filesystem::path> file(const AssetRef& asset) = 0;

    /// It changes when files may have changed on disk. Whatever was derived from them should then be checked.
    [[nodiscard]] virtual std::uint64_t revision() const = 0;

    // What an entity shows.

    /// What the renderer draws: its mesh, or the geometry that a component supplied. Null if that is nothing.
    [[nodiscard]] virtual std::shared_ptr<const Model> drawn_model(const MeshRenderer& renderer) = 0;

    /// The pose in which that model is drawn now. Null if nothing is drawn.
    [[nodiscard]] virtual std::shared_ptr<const ModelPose> drawn_pose(const MeshRenderer& renderer) = 0;

    /// The nearest visible side of a triangle that the renderer draws, as it is posed now.
    [[nodiscard]] virtual std::optional<SurfaceHit> raycast(const MeshRenderer& renderer, const Ray& ray) = 0;

protected:
    ~WorldContent() = default;
};

}  // namespace tenon
