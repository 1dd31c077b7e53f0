// The Arrange panel, and the same commands in the Tools menu.
#include "arrange/arranging.hpp"
#include "arrange/gltf_export.hpp"
#include "arrange/physics_drop.hpp"

#include <tenon/editor_panel.hpp>
#include <tenon/text.hpp>

#include <algorithm>
#include <array>

namespace tenon::level_tools {
namespace {

class ArrangePanel final : public EditorPanelPlugin {
public:
    TENON_ATTRIBUTES(array_, replacement_)

    PanelInfo info() override { return {.title = "Arrange", .icon = "object-ungroup", .shortcut = "Ctrl+0"}; }

    void add_items(MenuBuilder& menu) override {
        const auto add = [&](std::string_view path, std::string_view keys, std::function<void()> run) {
            menu.command(MenuRoot::tools, path, std::move(run)).shortcut(keys).enabled([this] {
                return can_arrange();
            });
        };
        add("Repeat Duplicate", "Ctrl+J", [this] { repeat_duplicate(editor()); });
        add("Drop with Physics", "Ctrl+G", [this] { drop_with_physics(editor(), selected_tops(editor())); });
        add("Export as glTF", "", [this] { export_selection(); });
    }

    void on_inspect(InspectorLayout& layout) override {
        if (!can_arrange()) {
            layout.note(editor().world().playing() ? "Stop the game to arrange entities."
                                                   : "Select some entities to arrange.");
            return;
        }
        lay_out_aligning(layout);

        layout.heading("Repeat");
        layout.field("Copies", array_.copies, {.minimum = 1, .maximum = ArraySettings::most_copies});
        layout.field("Offset", array_.offset, {.tooltip = "The metres from each copy to the next."});
        layout.field("Turn", array_.turn,
                     {.tooltip = "The degrees from each copy to the next. It bends the row into a ring."});
        if (layout.button("Make Array")) {
            make_array(editor(), array_);
        }
        if (layout.button("Repeat Duplicate")) {
            repeat_duplicate(editor());
        }

        layout.heading("Settle");
        if (layout.button("Drop with Physics")) {
            drop_with_physics(editor(), selected_tops(editor()));
        }

        layout.heading("Finished Art");
        if (layout.button("Export as glTF")) {
            export_selection();
        }
        layout.field("Replace With", replacement_, {.tooltip = "A prefab or a model."});
        if (layout.button("Replace Selection")) {
            replacement_ ? replace_selection(editor(), replacement_)
                         : editor().log_warning("choose a prefab or a model in Replace With first");
        }
    }

private:
    [[nodiscard]] bool can_arrange() const {
        return !editor().world().playing() && !editor().selection().empty();
    }

    void lay_out_aligning(InspectorLayout& layout) const {
        static const std::array<InspectorLayout::Choice, 3> sides{{{"Min"}, {"Centre"}, {"Max"}}};
        static const std::array<InspectorLayout::Choice, 3> axes{{{"X"}, {"Y"}, {"Z"}}};
        layout.heading("Align with the Last Selected");
        for (int axis = 0; const InspectorLayout::Choice& name : axes) {
            if (int side = -1; layout.choice("Align " + name.label, sides, side)) {
                align(editor(), axis, static_cast<float>(side) / 2);
            }
            ++axis;
        }
        if (int axis = -1; layout.choice("Distribute", axes, axis)) {
            distribute(editor(), axis);
        }
    }

    void export_selection() const {
        for (const Entity& top : selected_tops(editor())) {
            const std::optional<std::string> bytes = to_glb(editor().world(), top);
            if (!bytes) {
                editor().log_warning(concat(quote(top.name()), " has no mesh to export"));
                continue;
            }
            std::string name = top.name().empty() ? "Greybox" : top.name();
            std::ranges::replace_if(
                name,
                [](unsigned char letter) {
                    return letter < ' ' ||
                           std::string_view{R"(/\.:*?"<>|)"}.contains(static_cast<char>(letter));
                },
                '_');
            if (const AssetRef file = editor().create_file(concat("greybox/", name, ".glb"), *bytes)) {
                editor().log_info(concat("exported ", quote(top.name()), " as ", quote(file.path)));
            }
        }
    }

    ArraySettings array_;
    PrefabRef replacement_;
};
TENON_EDITOR_PANEL(ArrangePanel);

}  // namespace
}  // namespace tenon::level_tools
