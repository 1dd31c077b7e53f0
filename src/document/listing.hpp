// Builds the JSON output of `tenon tree --json` and `tenon run --dump`: a flat list of entities in
// depth-first order, with joined ids instead of chains.
#pragma once

#include "document/resolve/resolved_scene.hpp"

#include <tenon/pose.hpp>

namespace tenon {

struct ListedEntity {
    Id id;
    std::optional<Id> parent;
    std::string_view name;
    bool active = true;
    Pose pose;
    Vec3 world_position{0};
    Value kind;
    Value components;
};

class Listing {
public:
    void add(const ListedEntity& entity);
    [[nodiscard]] Value finish();

private:
    std::vector<Value> entities_;
};

[[nodiscard]] Value list_scene(const ResolvedScene& scene);

}  // namespace tenon
