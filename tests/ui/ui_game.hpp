// A game with tenon.ui, and a player's hands.
#pragma once

#include "render/view/cameras.hpp"
#include "support/project_game.hpp"

#include <tenon/text.hpp>
#include <tenon/ui/containers.hpp>
#include <tenon/ui/controls.hpp>
#include <tenon/ui/labels.hpp>
#include <tenon/ui/modifiers.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {

class UiGame : public ::testing::Test, public ProjectGame {
protected:
    UiGame() { use_settings("{}"); }

    void TearDown() override { EXPECT_EQ(messages(), ""); }

    void use_settings(std::string_view systems) {
        folder.write(
            "tenon.json",
            concat(
                R"({"tenon": 1, "packages": [{"id": "tenon.lua"}, {"id": "tenon.ui"}], "settings": {"systems": )",
                systems, "}}"));
    }

    /// Adds an element, and starts a game if none is running.
    template <class Element>
    Element& add(const Plugin* parent = nullptr, std::optional<Vec2> size = {}) {
        if (game == nullptr) {
            start();
        }
        Element& added = *world()
                              .create("Element", parent != nullptr ? parent->entity() : Entity{})
                              .template add<Element>();
        added.anchor = Anchor::top_left;
        added.size = size.value_or(added.size);
        return added;
    }

    [[nodiscard]] HudScreen& screen() const { return *world().service<HudScreen>(); }
    [[nodiscard]] InputState& input() const { return world().input_state(); }

    /// Returns the left, top, width and height, or all zeros if it is not shown.
    [[nodiscard]] Vec4 rect(const Plugin& element) const {
        const PixelRect found = screen().rect_of(element.entity()).value_or(PixelRect{});
        return glm::round(Vec4{found.corner, found.size});
    }

    void set(std::string_view control, float value) const {
        input().set_control(must(parse_control(control)), value);
        run();
    }

    void tap(std::string_view control, int times = 1) const {
        for (; times > 0; --times) {
            set(control, 1);
            set(control, 0);
        }
    }

    void point(const Vec2& pixel) const {
        input().move_mouse(pixel, pixel - input().mouse_position());
        run();
    }

    void click(const Vec2& pixel) const {
        point(pixel);
        tap("mouse.left");
    }

    void drag(const Vec2& from, const Vec2& to) const {
        point(from);
        set("mouse.left", 1);
        point((from + to) / 2.0F);
        point(to);
        set("mouse.left", 0);
    }

    void type(std::string_view text) const {
        input().type_text(text);
        run();
    }

    [[nodiscard]] std::vector<OverlayQuad> quads() const {
        return {std::from_range, game->draw_overlay(game_view(world(), *models, {1280, 720})).quads()};
    }

    [[nodiscard]] bool shows(const Color& color) const {
        return std::ranges::contains(quads(), color, &OverlayQuad::color);
    }
};

}  // namespace tenon::testing
