// Adds a tool to the editor's menus. This file is one of the package's editor sources, so it is not compiled
// into games.
#include "shapes/torus.hpp"

#include <cstdint>

namespace shapes {

enum class RingSize : std::uint8_t { snug, roomy, huge };

inline void describe(tenon::EnumDescription<RingSize>& type) {
    type.value<RingSize::snug>().label("Snug (0.6 m)");
    type.value<RingSize::roomy>().label("Roomy (1 m)");
    type.value<RingSize::huge>().label("Huge (2 m)");
}

class RingTool : public tenon::EditorMenuPlugin {
public:
    void add_items(tenon::MenuBuilder& menu) override {
        using tenon::MenuRoot;
        menu.command(MenuRoot::tools, "Rings/Put Around Selection", [this] { put_rings(); })
            .shortcut("Ctrl+Alt+R")
            .tooltip("Gives each selected entity a torus as its child")
            .enabled([this] { return !editor().selection().empty(); });
        menu.choice(MenuRoot::tools, "Rings/Size", size_);
        menu.toggle(MenuRoot::tools, "Rings/Select New Rings", select_new_);
    }

private:
    void put_rings() {
        constexpr std::array radii{0.6F, 1.0F, 2.0F};
        std::vector<tenon::Entity> rings;
        for (const tenon::Entity& parent : editor().selection()) {
            if (auto* ring = editor().world().instantiate<Torus>("Ring", parent)) {
                ring->ring_radius = radii.at(static_cast<std::size_t>(size_));
                ring->rebuild();
                rings.push_back(ring->entity());
            }
        }
        if (select_new_) {
            editor().select(rings);
        }
    }

    RingSize size_ = RingSize::roomy;
    bool select_new_ = true;
};
TENON_EDITOR_MENU(RingTool);

}  // namespace shapes
