// Gameplay tests in C++. Put them in files named *.test.cpp under plugins/, and run them with `tenon test`.
//
//     TENON_TEST("the door opens", {.scene = "scenes/hall.scene"})(tenon::GameTest& t) {
//         t.hold("key.w", 1.5);
//         t.wait_until([&] { return t.find("Door").transform().position().y > 2; }, 5);
//     }
#pragma once

#include <tenon/diagnostic.hpp>
#include <tenon/scripting.hpp>
#include <tenon/view.hpp>

#include <functional>
#include <memory>
#include <source_location>
#include <utility>

namespace tenon {

class Runtime;
struct TestHost;

/// How a test's game starts.
struct TestOptions {
    std::string scene;  ///< A path in the project. If it is empty, the start scene is played.
    std::uint64_t seed = 1;
    std::string store;  ///< The save data at the start, as a JSON object. It is never written to disk.
    std::optional<PixelSize> size;  ///< The screen size. The default is the game's display setting.
    std::optional<double> timeout;  ///< The limit in seconds on the wall clock. The default is 120.
};

/// How far a screenshot may differ from its reference image.
struct ScreenshotOptions {
    double tolerance = 0.002;  ///< The fraction of the pixels that may differ, from 0 to 1.
    double threshold = 0.04;  ///< A pixel differs if a colour channel differs by more than this, from 0 to 1.
};

/// The exception that a GameTest throws when the test fails. It has the test's file and line.
struct TestFailure : ScriptError {
    using ScriptError::ScriptError;
};

namespace detail {

[[nodiscard]] std::string describe_number(double number);

template <class T>
[[nodiscard]] std::string describe_for_test(const T& value) {
    if constexpr (std::is_same_v<T, bool>) {
        return value ? "true" : "false";
    } else if constexpr (std::is_integral_v<T>) {
        return std::to_string(value);
    } else if constexpr (std::is_enum_v<T>) {
        return std::to_string(std::to_underlying(value));
    } else if constexpr (std::is_floating_point_v<T>) {
        return describe_number(static_cast<double>(value));
    } else if constexpr (std::is_null_pointer_v<T>) {
        return "null";
    } else if constexpr (std::is_convertible_v<const T&, std::string_view>) {
        return '"' + std::string{std::string_view{value}} + '"';
    } else if constexpr (std::is_same_v<T, Entity>) {
        return value ? "the entity \"" + value.name() + '"' : "no entity";
    } else if constexpr (requires { value[T::length() - 1]; }) {
        std::string text;
        for (int index = 0; index < T::length(); ++index) {
            text += (index == 0 ? "(" : ", ") + describe_for_test(value[index]);
        }
        return text + ')';
    } else {
        return "a " + std::string{type_name<T>};
    }
}

}  // namespace detail

/// Plays a game through its input, and checks what happens. Frames run only inside these functions, and each
/// frame is one fixed step. A function throws a TestFailure if its check fails, or if the game logs an error.
///
/// Durations are in game time, which follows the time scale. A frame of a paused game counts as one step, so
/// that a deadline also passes in a pause menu.
class GameTest {
public:
    using Where = std::source_location;

    /// A test fails after this many frames, which are over four hours at 60 steps per second.
    static constexpr std::uint64_t max_frames = 1'000'000;

    /// Drives a game that your own program has opened. The runtime must outlive this object.
    explicit GameTest(Runtime& runtime);

    /// The engine uses this constructor for the tests that it runs.
    explicit GameTest(TestHost host);

    GameTest(const GameTest&) = delete;
    GameTest& operator=(const GameTest&) = delete;
    ~GameTest();

    [[nodiscard]] World& world() const;

    /// Returns the first entity with that name, and fails if there is none.
    Entity find(std::string_view name, Where where = Where::current()) const;

    /// Returns true if the game has called World::quit(). No more frames can run then.
    [[nodiscard]] bool has_quit() const;

    // Input. `input` is a control such as "key.w", or an action or an axis from the project's settings. An
    // action or an axis is operated through one of the controls that are bound to it.

    /// Sets an input until it is set again, and runs no frame. An axis goes from -1 to 1, and the game reads
    /// this value in spite of the dead zone. A mouse axis moves by this many pixels or notches in each frame.
    void set(std::string_view input, float value, Where where = Where::current());
    void press(std::string_view input, Where where = Where::current()) { set(input, 1, where); }
    void release(std::string_view input, Where where = Where::current()) { set(input, 0, where); }

    /// Presses an input for one frame, and then runs one frame with it released.
    void tap(std::string_view input, Where where = Where::current());

    /// Sets an input to `value`, waits for that long, and releases it.
    void hold(std::string_view input, double seconds, float value = 1, Where where = Where::current());

    /// Types the text, and runs one frame. It fails unless the game has text input on, as a text field has
    /// after a click.
    void type(std::string_view text, Where where = Where::current());

    /// Moves the mouse pointer to a pixel of the screen, and runs no frame.
    void move_mouse(Vec2 pixel);

    /// Moves the pointer to a HUD element, and taps the left mouse button. It fails if the element is
    /// missing, hidden, covered or off the screen. Of several entities with that name, it takes the clickable
    /// one.
    void click(std::string_view name, Where where = Where::current());
    void click(Entity element, Where where = Where::current());

    // Time.

    void wait(double seconds, Where where = Where::current());
    void wait_frames(int frames, Where where = Where::current());

    /// Runs frames until `condition` returns true, and fails if that takes more than `seconds`. `what`
    /// describes the condition in the message.
    void wait_until(const std::function<bool()>& condition, double seconds = 10, std::string_view what = {},
                    Where where = Where::current());

    // Expectations. `what` names the value in the message.

    [[noreturn]] void fail(const std::string& message, Where where = Where::current()) const;
    void expect(bool condition, std::string_view what = {}, Where where = Where::current()) const;

    /// A lambda would convert to true. To wait for a condition, use wait_until().
    void expect(std::invocable auto condition, std::string_view what = {}) const = delete;

    template <class Actual, class Expected>
    void expect_equal(const Actual& actual, const Expected& expected, std::string_view what = {},
                      Where where = Where::current()) const {
        if (!are_equal(actual, expected)) {
            fail_comparison(detail::describe_for_test(actual), detail::describe_for_test(expected), what,
                            where);
        }
    }

    void expect_near(double actual, double expected, double tolerance, std::string_view what = {},
                     Where where = Where::current()) const;
    void expect_near(Vec3 actual, Vec3 expected, double tolerance, std::string_view what = {},
                     Where where = Where::current()) const;

    /// Allows the logged errors that contain `text`, and makes the test fail if there is none by its end.
    /// Call it before the frame that logs the error.
    void expect_error(std::string_view text, Where where = Where::current());

    /// Renders the game, and compares it with the PNG file at that path in the project. It fails if the file
    /// is missing. `tenon test --update-screenshots` writes the file.
    void expect_screenshot(std::string_view reference, const ScreenshotOptions& options = {},
                           Where where = Where::current());

    /// Fails if an error was logged since the last frame, or if an expected error was never logged.
    /// `tenon test` calls it for you. With a Runtime, call it at the end of the test.
    void finish(Where where = Where::current());

    /// Fails with a message such as "the score should be 3, but is 2".
    [[noreturn]] void fail_comparison(std::string_view actual, std::string_view expected,
                                      std::string_view what, Where where = Where::current()) const;

private:
    struct State;

    template <class A, class B>
    static bool are_equal(const A& a, const B& b) {
        if constexpr (std::is_integral_v<A> && std::is_integral_v<B> &&
                      std::is_signed_v<A> != std::is_signed_v<B>) {
            return std::cmp_equal(+a, +b);
        } else {
            return a == b;
        }
    }

    /// Runs one frame, and returns how many seconds it counts as.
    double step(Where where);
    void check(const Result<>& result, Where where) const;

    std::unique_ptr<State> state_;
};

/// A test, in any language.
struct TestCase {
    std::string name;
    TestOptions options;
    std::string file;  ///< Relative to the project.
    int line = 0;
    std::function<void(GameTest&)> run;
};

namespace detail {

inline TestCase test_case(const char* file, int line, void (*run)(GameTest&), std::string name,
                          TestOptions options = {}) {
    return {.name = std::move(name), .options = std::move(options), .file = file, .line = line, .run = run};
}

}  // namespace detail
}  // namespace tenon

#define TENON_DETAIL_TEST(number, ...)                                                                       \
    static void TENON_DETAIL_PASTE(tenon_test_, number)(::tenon::GameTest&);                                 \
    static const ::tenon::TestCase TENON_DETAIL_PASTE(tenon_test_case_, number) =                            \
        ::tenon::detail::test_case(__FILE__, __LINE__, &TENON_DETAIL_PASTE(tenon_test_, number),             \
                                   __VA_ARGS__);                                                             \
    TENON_EXTENSION(::tenon::TestCase, TENON_DETAIL_PASTE(tenon_test_case_, number));                        \
    static void TENON_DETAIL_PASTE(tenon_test_, number)

/// Defines a test from its name and, optionally, its TestOptions. Follow it with `(tenon::GameTest& t) { ...
/// }`.
#define TENON_TEST(...) TENON_DETAIL_TEST(__COUNTER__, __VA_ARGS__)
