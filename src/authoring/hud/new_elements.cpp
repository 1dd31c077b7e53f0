#include "authoring/hud/new_elements.hpp"

#include "authoring/hierarchy/entity_commands.hpp"
#include "authoring/hud/hud_drag.hpp"
#include "document/codec.hpp"

#include <tenon/content.hpp>

namespace tenon {

std::string hud_element_in(const Value& fields, const Schema& schema) {
    const ResolvedEntity entity{.fields = fields};
    const Value& values = entity.values_of_any(type_name<HudElement>, schema);
    for (const Member& component : entity.fields["components"].members()) {
        if (&component.value == &values) {
            return std::string{component.name()};
        }
    }
    return {};
}

Value hud_size_for_image(Workspace& workspace, const AssetRef& image) {
    constexpr float longest_side = 400;
    const std::shared_ptr<const Image> pixels = workspace.world().content().image(image);
    const Vec2 size(pixels->width, pixels->height);
    const Vec2 fitted =
        glm::round(size * std::min(longest_side / std::max(size.x, size.y), 1.0F) * 100.0F) / 100.0F;
    return encode_floats(std::array{fitted.x, fitted.y});
}

Result<Value> fields_showing_image(Workspace& workspace, const std::string& path) {
    return workspace.assets().reference_to(path).transform([&](const AssetRef& image) {
        const char* const type = workspace.schema().find("HudPicture") != nullptr ? "HudPicture" : "HudImage";
        const Value values =
            make_object({{"texture", encode(image)}, {"size", hud_size_for_image(workspace, image)}});
        return make_object({{"name", Value::string(std::filesystem::path{path}.stem().string())},
                            {"components", make_object({{type, values}}, Shape::components)}},
                           Shape::entity);
    });
}

void drop_on_hud(Workspace& workspace, const Value& fields, const View& view, const Vec2& pixel,
                 Scene scene) {
    const std::optional<HudInsertion> insertion =
        hud_insertion_at(shown_hud_elements(workspace, view), pixel);
    const std::string type = hud_element_in(fields, workspace.schema());
    const Vec2 offset = glm::round((pixel - Vec2(view.size.width, view.size.height) / 2.0F) /
                                   workspace.world().service<Hud>()->layout().scale());
    const Value placed = insertion || type.empty()
                             ? fields
                             : with_field(fields, FieldPath{"components", type, "offset"},
                                          encode_floats(std::array{offset.x, offset.y}), Shape::entity);
    create_entities(workspace, {&placed, 1}, insertion ? insertion->location : Location{.scene = scene});
}

Location location_for_hud_element(Workspace& workspace, Scene scene) {
    const Entity selected = workspace.selection().primary();
    for (const PlacedElement& each : shown_hud_elements(workspace, game_view(workspace.world()))) {
        if (each.element->entity() == selected && (each.arranges_children || each.is_arranged)) {
            return each.arranges_children ? Location{.parent = selected}
                                          : Location{.parent = selected.parent(),
                                                     .before = selected.next_below(selected.parent(), false)};
        }
    }
    return {.scene = scene};
}

}  // namespace tenon
