#include "authoring/edits/edit.hpp"

#include "world/generated_geometry.hpp"

#include <tenon/text.hpp>

namespace tenon {

Result<> check_removable(const Entity& entity, std::string_view type) {
    if (type == type_name<MeshRenderer> && has_generated_model(entity)) {
        return fail(concat("the mesh is part of the ", entity.kind(), ' ', quote(entity.name()),
                           ", and cannot be removed separately"));
    }
    return {};
}

}  // namespace tenon
