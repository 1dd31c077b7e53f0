// The system tenon.hud.
#include "hud/hud.hpp"
#include "hud/painter.hpp"

#include <tenon/system.hpp>

namespace tenon {
namespace {

class HudSystem final : public SystemPlugin {
public:
    static void describe(Description<HudSystem>& type) {
        type.system_name("tenon.hud").display_name("HUD").draws_in_edit_mode().before("tenon.physics");
    }

    void on_attach() override { provide<Hud>(hud_.emplace(world())); }
    void on_begin_frame(float /*seconds*/) override { hud_->update(); }
    void on_draw(OverlayCanvas& canvas) override { paint_hud(world(), canvas); }

private:
    std::optional<Hud> hud_;
};

TENON_SYSTEM(HudSystem);

}  // namespace
}  // namespace tenon
