#include "physics/stored_settings.hpp"

#include "physics/limits.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

bool is_layer_pair(const std::vector<int>& pair) {
    return pair.size() == 2 && std::ranges::all_of(pair, is_layer);
}

}  // namespace

StoredPhysicsSettings::StoredPhysicsSettings(const PhysicsSettings& settings) : PhysicsSettings(settings) {
    while (!layer_names.empty() && layer_names.back().empty()) {
        layer_names.pop_back();
    }
    for (int one = 0; one < layer_count; ++one) {
        for (int other = one; other < layer_count; ++other) {
            if (!layer_matrix.collide(one, other)) {
                non_colliding_layers.push_back({one, other});
            }
        }
    }
}

std::string StoredPhysicsSettings::problem() const {
    if (!usable(gravity)) {
        return "three numbers from -1e9 to 1e9, such as [0, -9.81, 0]";
    }
    if (!std::ranges::all_of(non_colliding_layers, is_layer_pair)) {
        return "a list of pairs of layer numbers from 0 to 31, such as [[1, 2], [2, 2]]";
    }
    if (std::ssize(layer_names) > layer_count) {
        return R"(a list of at most 32 names, such as ["Default", "Player"])";
    }
    for (const std::string& name : layer_names) {
        if (!name.empty() && std::ranges::count(layer_names, name) > 1) {
            return concat("different names, but ", quote(name), " is there twice");
        }
    }
    return {};
}

PhysicsSettings StoredPhysicsSettings::unpacked() const {
    PhysicsSettings settings = static_cast<const PhysicsSettings&>(*this);
    settings.layer_matrix = {};
    for (const std::vector<int>& pair : non_colliding_layers) {
        if (is_layer_pair(pair)) {
            settings.layer_matrix.set(pair[0], pair[1], false);
        }
    }
    return settings;
}

}  // namespace tenon
