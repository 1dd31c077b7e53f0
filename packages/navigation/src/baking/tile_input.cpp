#include "baking/tile_input.hpp"

#include "baking/bytes.hpp"

#include <tenon/bake_cache.hpp>

namespace tenon::navigation {

std::uint64_t TileInput::hash() const {
    std::string bytes = "navigation tile 1";  // Change the number whenever the same input bakes differently.
    append_bytes(bytes, grid.agent, key, is_limited, solids.size());
    for (const std::shared_ptr<const Solid>& solid : solids) {
        append_bytes(bytes, solid->hash);
    }
    for (const Volume& volume : volumes) {
        append_bytes(bytes, volume.role, volume.area, volume.is_cylinder, volume.matrix + Mat4{0});
    }
    return BakeCache::key_of(bytes);
}

}  // namespace tenon::navigation
