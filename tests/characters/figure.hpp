// A game with the package tenon.characters, and a stick figure whose clips have closed forms.
#pragma once

#include "support/project_game.hpp"
#include "support/test_game.hpp"

#include <tenon/characters/animation_controller.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {

/// Writes NAME.gltf. The figure faces +Z, and has these bones, at these positions times `size`:
///
///     root (0, 0, 0) > hips (0, 1, 0) > spine (0, 1.5, 0) > head (0, 2, 0)
///                                                          > arm.l (0.5, 1.5, 0) > forearm.l > hand.l
///                                                          (1.5, 1.5, 0)
///
/// Its clips are:
/// - "idle" (1 s), which stands still;
/// - "lean" (2 s) and "nod" (1 s), which hold the spine at 90 degrees about Z and about X;
/// - "raise" (1 s), which turns the arm from 0 to 90 degrees about Z;
/// - "walk" (1 s) and "run" (0.5 s), which move the root by 1.5 and 2 times `size` along +Z;
/// - "turn" (1 s), which turns the root by 90 degrees about Y.
///
/// `prefix` goes before each bone's name.
void write_figure(const Scratch& folder, const std::string& name, float size = 1,
                  std::string_view prefix = "");

/// Returns a data asset's text.
std::string data_text(std::string_view type, std::string_view values);

/// Records the clip events and the state changes of its entity.
struct MotionListener : ComponentPlugin {
    std::vector<std::string> heard;
    std::vector<std::string> entered;
    void on_start() override {
        listen<characters::AnimationStateEntered>(
            [this](const auto& event) { entered.push_back(event.state); });
    }
    void on_clip_event(const ClipEvent& event) override { heard.push_back(event.name); }
};

struct FigureGame : ::testing::Test, ProjectGame {
    FigureGame();

    /// Writes figure.data, a graph with those values besides `clip_files`.
    void write_graph(std::string_view values) const;

    /// Starts a game whose entity "Figure" draws the figure, and has those components too.
    void start_figure(std::string_view components, std::string_view other_entities = "");

    /// The same, with a controller that plays a graph with those values.
    void start_graph(std::string_view values, std::string_view components = "",
                     std::string_view other_entities = "");

    [[nodiscard]] Entity figure() const { return (*this)["Figure"]; }
    [[nodiscard]] characters::AnimationController& controller() const {
        return *figure().get<characters::AnimationController>();
    }

    /// Returns a bone's position in the world.
    [[nodiscard]] Vec3 bone(std::string_view name) const {
        return figure().read<Animator>()->bone_matrix(name).value()[3];
    }
};

/// Returns the point at that distance from `center`, turned from +X about Z.
inline Vec3 on_circle(const Vec3& center, float radius, float degrees) {
    return center + (radius * Vec3{std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees)), 0});
}

}  // namespace tenon::testing
