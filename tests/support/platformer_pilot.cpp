#include "support/platformer_pilot.hpp"

#include "assets/models/model_cache.hpp"
#include "project/code/loading.hpp"
#include "runtime/game.hpp"
#include "support/scratch.hpp"

#include <tenon/tenon.hpp>
#include <tenon/text.hpp>

namespace tenon::testing {
namespace {

class Pilot {
public:
    explicit Pilot(Game& game) : game_(&game), world_(&game.world()) {}

    void tap(std::string_view control) {
        set(control, 1);
        game_->step();
        set(control, 0);
        game_->step();
    }

    /// Runs and jumps to each named entity in turn, and shoots the enemies on the way. The last entity is a
    /// flag.
    void follow(std::initializer_list<const char*> route) {
        const Entity hero = world_->find("Hero");
        for (const char* name : route) {
            const Entity goal = world_->find(name);
            for (int frame = 0; hero && !world_->paused() && !steer(hero, goal); ++frame) {
                if (frame == 1200) {
                    throw std::runtime_error{concat("the pilot cannot reach ", name)};
                }
                game_->step();
            }
        }
        push(Vec3{0});
    }

private:
    void set(std::string_view control, float value) {
        world_->input_state().set_control(must(parse_control(control)), value);
    }

    void push(const Vec3& way) {
        set("gamepad.left_x", way.x);
        set("gamepad.left_y", -way.z);
    }

    [[nodiscard]] bool has_ground(const Entity& hero, const Vec3& point) const {
        return world_->service<Physics>()
            ->raycast(point + Vec3{0, 1.2F, 0}, {0, -1, 0}, 2.4F, {.exclude = {hero}})
            .has_value();
    }

    [[nodiscard]] Entity enemy_near(const Vec3& here) const {
        for (const Entity& each :
             Reflection::entities_with(*world_, Reflection::key_of(*world_, "Enemy").value())) {
            const Vec3 way = each.transform().world_position() - here;
            if (glm::length(way) < 5.5F && std::abs(way.y) < 0.2F) {
                return each;
            }
        }
        return {};
    }

    /// Sets the controls for one frame. Returns true when the hero is standing at the goal.
    bool steer(const Entity& hero, const Entity& goal) {
        const Vec3 here = hero.transform().world_position();
        const bool grounded = hero.read<CharacterController>()->grounded();
        const Entity enemy = grounded ? enemy_near(here) : Entity{};
        const Vec3 way = ((enemy ? enemy : goal).transform().world_position() - here) * Vec3{1, 0, 1};
        const Vec3 ahead = way / std::max(glm::length(way), 0.5F);
        const bool at_edge = grounded && !has_ground(hero, here + ahead * 0.6F);
        const bool jumps =
            at_edge && has_ground(hero, here + ahead * 3.2F) && has_ground(hero, here + ahead * 3.9F);
        set("gamepad.south", jumps && world_->frame() % 2 == 0 ? 1 : 0);
        set("gamepad.west", enemy && world_->frame() % 12 == 0 ? 1 : 0);
        push(at_edge && !jumps ? Vec3{0} : ahead * (enemy ? 0.3F : 1.0F));
        return grounded && !enemy && glm::length(way) < 0.5F && goal.name() != "Flag";
    }

    Game* game_;
    LiveWorld* world_;
};

}  // namespace

Recording record_platformer_win(const std::filesystem::path& project_folder) {
    const Project project = must(Project::find(project_folder));
    Log log;
    const Connection printing = log.print_to_stderr();
    AssetLibrary assets{project.root()};
    ModelCache models{assets, log};
    const std::shared_ptr<const Registry> code = load_project_code(project, log);
    GameSettings settings = game_settings_of(project, *code, log);
    settings.records = true;
    Game game{code, assets, models, log, settings};
    game.start();
    must(load_scene_file(game.world(), must(assets.locate(project.start_scene()))));

    Pilot pilot{game};
    pilot.tap("gamepad.south");
    pilot.follow({"First Step"});
    for (const char* control : {"gamepad.start", "gamepad.dpad_down", "gamepad.south"}) {
        pilot.tap(control);
    }
    pilot.follow({"First Step", "Second Step", "Gate", "Ferry", "Goal", "Flag"});
    pilot.follow({"Plank 1", "Plank 2", "Plank 3", "Camp", "Lift", "Perch", "Goal", "Flag"});
    pilot.tap("gamepad.north");
    if (log.errors() + log.warnings() > 0) {
        throw std::runtime_error{"the game complained while it was played"};
    }
    return game.recording();
}

}  // namespace tenon::testing
