#include "runtime/testing/error_watch.hpp"
#include "runtime/testing/screenshots.hpp"
#include "runtime/testing/scripted_input.hpp"

#include <tenon/click_locator.hpp>
#include <tenon/game_test.hpp>
#include <tenon/text.hpp>

#include <charconv>
#include <cmath>

namespace tenon {
namespace {

/// A wait ends when this little of it is left, because the length of a step is rounded.
constexpr double rounding_seconds = 1e-5;

std::vector<Entity> every_entity(const World& world) {
    std::vector<Entity> entities;
    for (const Scene& scene : world.scenes()) {
        for (const Entity& root : scene.roots()) {
            for (Entity each = root; each; each = each.next_below(root)) {
                entities.push_back(each);
            }
        }
    }
    return entities;
}

std::optional<Result<Vec2>> locate_click(const World& world, Entity entity) {
    for (const ClickLocator* locator : world.extensions<ClickLocator>()) {
        if (std::optional<Result<Vec2>> pixel = locator->locate(world, entity)) {
            return pixel;
        }
    }
    return std::nullopt;
}

Result<> check_duration(double seconds) {
    return seconds >= 0 && std::isfinite(seconds)
               ? Result<>{}
               : fail("the time should be a finite number of seconds, from 0 up");
}

}  // namespace

std::string detail::describe_number(double number) {
    std::array<char, 32> text{};
    const bool is_float =
        std::abs(number) < 1e38 && static_cast<double>(static_cast<float>(number)) == number;
    const std::to_chars_result end = is_float
                                         ? std::to_chars(text.begin(), text.end(), static_cast<float>(number))
                                         : std::to_chars(text.begin(), text.end(), number);
    return {text.data(), end.ptr};
}

struct GameTest::State {
    explicit State(TestHost given)
        : host(std::move(given)), world(&host.game->world()), input(world->input_state()),
          errors(world->log(), host.early_errors) {}

    [[nodiscard]] Result<> may_continue() const {
        return host.may_continue ? host.may_continue() : Result<>{};
    }

    TestHost host;
    LiveWorld* world;
    ScriptedInput input;
    ErrorWatch errors;
};

GameTest::GameTest(TestHost host) : state_(std::make_unique<State>(std::move(host))) {}
GameTest::~GameTest() = default;

World& GameTest::world() const {
    return *state_->world;
}

bool GameTest::has_quit() const {
    return state_->world->clock().has_quit;
}

void GameTest::fail(const std::string& message, Where where) const {
    throw TestFailure{message, where.file_name(), static_cast<int>(where.line())};
}

void GameTest::check(const Result<>& result, Where where) const {
    if (!result) {
        fail(result.error().message, where);
    }
}

Entity GameTest::find(std::string_view name, Where where) const {
    if (const Entity entity = world().find(name)) {
        return entity;
    }
    const std::vector<std::string> names{std::from_range,
                                         std::views::transform(every_entity(world()), &Entity::name)};
    fail(concat("there is no entity named ", quote(name), Reflection::suggestion(name, names)), where);
}

double GameTest::step(Where where) {
    check(state_->errors.check(), where);
    if (has_quit()) {
        fail("the game has quit, so no more frames can run", where);
    }
    if (state_->host.game->frames_run() >= max_frames) {
        fail(concat("the test has run for ", max_frames, " frames, which is the limit"), where);
    }
    check(state_->may_continue(), where);
    state_->input.move_mouse_axes();
    state_->host.game->step();
    check(state_->errors.check(), where);
    return world().fixed_step_seconds() *
           (world().frame_seconds() > 0 ? double{world().frame_seconds()} / world().real_frame_seconds() : 1);
}

void GameTest::set(std::string_view input, float value, Where where) {
    check(state_->input.set(input, value), where);
}

void GameTest::tap(std::string_view input, Where where) {
    press(input, where);
    step(where);
    release(input, where);
    if (!has_quit()) {
        step(where);
    }
}

void GameTest::hold(std::string_view input, double seconds, float value, Where where) {
    set(input, value, where);
    wait(seconds, where);
    release(input, where);
}

void GameTest::type(std::string_view text, Where where) {
    InputState& input = state_->world->input_state();
    if (!input.text_input()) {
        fail("cannot type, because text input is off; click a text field first", where);
    }
    input.type_text(text);
    wait_frames(1, where);
}

void GameTest::move_mouse(Vec2 pixel) {
    InputState& input = state_->world->input_state();
    input.move_mouse(pixel, pixel - input.mouse_position());
}

void GameTest::click(std::string_view name, Where where) {
    Entity best = find(name, where);
    int clickable = 0;
    for (const Entity& each : every_entity(world())) {
        const std::optional<Result<Vec2>> pixel =
            each.name() == name ? locate_click(world(), each) : std::nullopt;
        if (pixel && clickable == 0) {
            best = each;
        }
        clickable += pixel && *pixel ? 1 : 0;
    }
    if (clickable > 1) {
        fail(concat("cannot click ", quote(name), ": ", clickable,
                    " elements on the screen have that name; pass the entity instead"),
             where);
    }
    click(best, where);
}

void GameTest::click(Entity element, Where where) {
    if (!element) {
        fail("cannot click the entity, because it does not exist", where);
    }
    const Result<Vec2> pixel =
        locate_click(world(), element).value_or(tenon::fail("it is not a HUD element"));
    if (!pixel) {
        fail(concat("cannot click ", quote(element.name()), ": ", pixel.error().message), where);
    }
    move_mouse(*pixel);
    tap("mouse.left", where);
}

void GameTest::wait(double seconds, Where where) {
    check(check_duration(seconds), where);
    if (constexpr double fastest_scale = 100; seconds > max_frames * world().fixed_step_seconds() *
                                                            (world().time_scale() > 1 ? fastest_scale : 1)) {
        fail(concat("the wait is longer than a test's limit of ", max_frames, " frames"), where);
    }
    for (double left = seconds; left > rounding_seconds;) {
        left -= step(where);
    }
}

void GameTest::wait_frames(int frames, Where where) {
    if (frames < 0 || std::cmp_greater(frames, max_frames)) {
        fail(concat("the number of frames should be from 0 to ", max_frames), where);
    }
    for (int frame = 0; frame < frames; ++frame) {
        step(where);
    }
}

void GameTest::wait_until(const std::function<bool()>& condition, double seconds, std::string_view what,
                          Where where) {
    check(check_duration(seconds), where);
    for (double left = seconds; !condition(); left -= step(where)) {
        if (left <= rounding_seconds) {
            fail(concat("timed out after ", detail::describe_number(seconds), " s while waiting until ",
                        what.empty() ? "the condition is true" : what),
                 where);
        }
    }
}

void GameTest::expect(bool condition, std::string_view what, Where where) const {
    if (!condition) {
        fail(concat("the expectation failed", what.empty() ? "" : ": ", what), where);
    }
}

void GameTest::fail_comparison(std::string_view actual, std::string_view expected, std::string_view what,
                               Where where) const {
    fail(concat(what.empty() ? "the value" : what, " should be ", expected, ", but is ", actual), where);
}

void GameTest::expect_near(double actual, double expected, double tolerance, std::string_view what,
                           Where where) const {
    using detail::describe_number;
    if (const bool is_near = std::abs(actual - expected) <= tolerance; !is_near) {
        fail_comparison(describe_number(actual),
                        concat("within ", describe_number(tolerance), " of ", describe_number(expected)),
                        what, where);
    }
}

void GameTest::expect_near(Vec3 actual, Vec3 expected, double tolerance, std::string_view what,
                           Where where) const {
    using detail::describe_for_test;
    if (const bool is_near = glm::distance(actual, expected) <= tolerance; !is_near) {
        fail_comparison(describe_for_test(actual),
                        concat("within ", describe_for_test(tolerance), " of ", describe_for_test(expected)),
                        what, where);
    }
}

void GameTest::expect_error(std::string_view text, Where where) {
    if (text.empty()) {
        fail("give a part of the expected error's message", where);
    }
    state_->errors.expect(std::string{text});
}

void GameTest::expect_screenshot(std::string_view reference, const ScreenshotOptions& options, Where where) {
    check(state_->errors.check(), where);
    check(check_screenshot(state_->host, reference, options), where);
    if (state_->host.screenshots != ScreenshotMode::skip) {
        check(state_->may_continue(), where);
    }
}

void GameTest::finish(Where where) {
    check(state_->errors.check_at_end(), where);
}

}  // namespace tenon
