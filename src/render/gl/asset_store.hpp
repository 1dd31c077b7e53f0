// The driver's copies of meshes and images. Each is uploaded when first drawn, and lasts as its original
// does.
#pragma once

#include "assets/model.hpp"
#include "render/gl/object.hpp"

#include <map>

namespace tenon::gl {

struct MeshBuffers {
    Buffer vertices;
    Buffer indices;
};

class AssetStore {
public:
    AssetStore();

    [[nodiscard]] const MeshBuffers& buffers(const std::shared_ptr<const Mesh>& mesh);

    /// White for null. May change what the active texture unit has bound.
    [[nodiscard]] GLuint texture(const std::shared_ptr<const Image>& image);

    /// Frees the copies of what no longer exists.
    void collect();

private:
    // A weak key cannot be mistaken for a later object at the same address.
    template <class Original, class Copy>
    using Copies = std::map<std::weak_ptr<const Original>, Copy, std::owner_less<>>;

    Copies<Mesh, MeshBuffers> meshes_;
    Copies<Image, Texture> textures_;
    std::shared_ptr<const Image> white_;
    float anisotropy_ = 1;
};

}  // namespace tenon::gl
