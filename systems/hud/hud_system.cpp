// The system tenon.hud. Lua has its functions in the table with the same name.
#include "hud/hud.hpp"

#include <tenon/function.hpp>
#include <tenon/system.hpp>

namespace tenon {
namespace {

/// A rectangle on the screen, in pixels.
struct HudRect {
    Vec2 corner{0};
    Vec2 size{0};
    TENON_ATTRIBUTES(corner, size)
};

class HudSystem final : public SystemPlugin {
public:
    static void describe(Description<HudSystem>& type) {
        using Self = HudSystem;
        type.system_name("tenon.hud").display_name("HUD").draws_in_edit_mode().before("tenon.physics");
        type.check_settings([](const Self& hud) {
            return glm::all(glm::greaterThanEqual(hud.reference_size_, Vec2{1}))
                       ? ""
                       : "a width and a height of at least 1";
        });
        type.attribute(&Self::reference_size_)
            .tooltip("The HUD is scaled so that an area of this size fits the screen.");
        type.function("rect", &Self::rect)
            .parameters({"entity"})
            .tooltip("Returns an element's rectangle in pixels, or nothing if it is not shown.");
        type.function("element_at", &Self::element_at)
            .parameters({"pixel"})
            .tooltip("Returns the topmost element at that pixel, if any.");
        type.function("under_pointer", &Self::under_pointer)
            .tooltip("Returns the topmost element under the mouse pointer, if any.");
        type.function("focus", &Self::focus).tooltip("Returns the element that has the focus, if any.");
        type.function("set_focus", &Self::set_focus)
            .parameters({"entity"})
            .tooltip("Moves the focus to that element.");
    }

    void on_attach() override {
        provide<Hud>(hud_.emplace(world()));
        provide<HudScreen>(*hud_);
        hud_->layout().reference_size = reference_size_;
    }
    void on_editor_changed(std::string_view /*setting*/) override {
        hud_->layout().reference_size = reference_size_;
    }
    void on_plugin_detached(Plugin& plugin) override { hud_->layout().tree.forget(plugin); }
    void on_begin_frame(float /*seconds*/) override { hud_->update(); }
    void on_draw(OverlayCanvas& canvas) override { hud_->paint(canvas); }

private:
    std::optional<HudRect> rect(Entity entity) {
        return hud_->rect_of(entity).transform(
            [](const PixelRect& found) { return HudRect{found.corner, found.size}; });
    }
    Entity element_at(const Vec2& pixel) { return hud_->element_at(pixel); }
    Entity under_pointer() { return hud_->under_pointer(); }
    [[nodiscard]] Entity focus() const { return hud_->focus(); }
    void set_focus(Entity entity) { hud_->set_focus(entity); }

    Vec2 reference_size_ = default_hud_size;
    TENON_ATTRIBUTES(reference_size_)

    std::optional<Hud> hud_;
};

TENON_SYSTEM(HudSystem);

}  // namespace
}  // namespace tenon
