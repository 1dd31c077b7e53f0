// The package's project settings.
#pragma once

#include <tenon/attributes.hpp>

#include <map>

namespace tenon::navigation {

/// A size of agent, which has a mesh of its own. The defaults are those of a CharacterController.
struct NavAgentType {
    float radius = 0.5F;
    float height = 2;
    float step_height = 0.3F;
    float max_slope = 45;
    float cell_size = 0;
    TENON_ATTRIBUTES(radius, height, step_height, max_slope, cell_size)

    static void describe(Description<NavAgentType>& type) {
        type.attribute(&NavAgentType::radius)
            .range(0.05, 10)
            .tooltip("How far the mesh keeps from walls and edges.");
        type.attribute(&NavAgentType::height).range(0.1, 12).tooltip("The headroom that it needs.");
        type.attribute(&NavAgentType::step_height).range(0, 10).tooltip("The highest step that it climbs.");
        type.attribute(&NavAgentType::max_slope).range(0, 80).tooltip("Degrees.");
        type.attribute(&NavAgentType::cell_size)
            .range(0, 5)
            .tooltip("The precision of the bake, in metres. At 0, it is a third of the radius.");
    }

    bool operator==(const NavAgentType&) const = default;

    [[nodiscard]] float cell() const { return cell_size > 0 ? cell_size : radius / 3; }

    /// Returns what the type must be, or an empty string if it is valid.
    [[nodiscard]] std::string problem() const {
        const bool is_valid = radius >= 0.05F && radius <= 10 && height >= 0.1F && height <= 12 &&
                              step_height >= 0 && step_height < height && max_slope >= 0 && max_slope <= 80 &&
                              (cell_size == 0 || (cell_size >= radius / 16 && cell_size <= 5));
        return is_valid ? ""
                        : "agent types with a radius from 0.05 to 10, a height from 0.1 to 12, a lower "
                          "step_height, a max_slope from 0 to 80, "
                          "and a cell_size of 0 or from a sixteenth of the radius to 5";
    }
};

struct NavSettings {
    /// Each area needs one of a polygon's 16 flags, and plain ground has the first.
    static constexpr std::size_t most_areas = 15;

    std::map<std::string, NavAgentType> agent_types{{"default", {}}};
    std::map<std::string, float> areas{{"difficult", 4}};  ///< The cost of a metre. Plain ground costs 1.

    /// Puts back the type and the area that new components name, if the project has not listed them.
    NavSettings& with_defaults() {
        agent_types.merge(NavSettings{}.agent_types);
        if (areas.size() < most_areas) {
            areas.merge(NavSettings{}.areas);
        }
        return *this;
    }

    /// Returns the area's number from 1, or 0 for an empty name, or nothing if there is no such area.
    [[nodiscard]] std::optional<std::uint8_t> area_number(const std::string& name) const {
        const auto found = areas.find(name);
        const auto number = name.empty() ? 0 : std::distance(areas.begin(), found) + 1;
        return name.empty() || (found != areas.end() && std::cmp_less_equal(number, most_areas))
                   ? std::optional{static_cast<std::uint8_t>(number)}
                   : std::nullopt;
    }
};

}  // namespace tenon::navigation
