#include "runtime/testing/test_cases.hpp"

#include "document/json/json.hpp"
#include "project/scripts.hpp"
#include "runtime/settings/display_settings.hpp"

#include <tenon/script_tests.hpp>
#include <tenon/text.hpp>

#include <set>

namespace tenon {
namespace {

const ScriptLanguage* test_language_of(const Registry& registry, const std::string& file) {
    const auto found = std::ranges::find_if(registry.languages(), [&](const ScriptLanguage* language) {
        return language->tests != nullptr && lower_case(file).ends_with(language->extension);
    });
    return found != registry.languages().end() ? *found : nullptr;
}

std::vector<TestCase> compiled_tests(const Registry& registry) {
    return {std::from_range,
            std::views::transform(registry.extensions(type_key<TestCase>),
                                  [](const void* test) { return *static_cast<const TestCase*>(test); })};
}

Result<std::vector<TestCase>> declared_tests(const Project& project, const Registry& registry,
                                             const std::string& file, World* world) {
    const ScriptLanguage* language = test_language_of(registry, file);
    if (language == nullptr) {
        std::vector<TestCase> tests = compiled_tests(registry);
        std::erase_if(tests, [&](const TestCase& test) { return test.file != file; });
        if (tests.empty() && category_of(file) == AssetCategory::script) {
            return fail(
                "the project has no package for this test's language; add it to \"packages\" in tenon.json",
                project.root() / file, 1);
        }
        return tests;
    }
    const Result<ScriptFile> script = read_script(project.root() / file, file);
    if (!script) {
        return std::unexpected{script.error()};
    }
    try {
        Log reported_with_the_game;
        return language->tests->load(
            *script, read_scripts(project, language->extension, reported_with_the_game), world);
    } catch (const ScriptError& error) {
        return fail(error.what(), project.root() / (error.file.empty() ? file : error.file), error.line);
    }
}

Result<> check_declaration(const TestCase& test, std::set<std::string_view>& names) {
    const auto fits = [](int side) { return side >= 1 && side <= max_picture_side; };
    const PixelSize size = test.options.size.value_or(PixelSize{});
    if (test.name.empty() || !names.insert(test.name).second) {
        return fail(test.name.empty() ? "a test needs a name"
                                      : concat("the file already has a test named ", quote(test.name)));
    }
    if (!fits(size.width) || !fits(size.height)) {
        return fail(concat("the screen's width and height should be from 1 to ", max_picture_side));
    }
    return test.options.timeout.value_or(1) > 0 ? Result<>{}
                                                : fail("the timeout should be more than 0 seconds");
}

}  // namespace

Result<std::vector<TestCase>> load_tests(const Project& project, const Registry& registry,
                                         const std::string& file, World* world) {
    Result<std::vector<TestCase>> tests = declared_tests(project, registry, file, world);
    std::set<std::string_view> names;
    for (const TestCase& test : tests ? std::span{*tests} : std::span<TestCase>{}) {
        if (const Result<> checked = check_declaration(test, names); !checked) {
            return fail(checked.error().message, project.root() / file, test.line);
        }
    }
    return tests;
}

Result<TestCase> load_test(const Project& project, const Registry& registry, const TestName& test,
                           World* world) {
    return load_tests(project, registry, test.file, world)
        .and_then([&](const std::vector<TestCase>& tests) -> Result<TestCase> {
            const auto found = std::ranges::find(tests, test.name, &TestCase::name);
            if (found == tests.end()) {
                return fail(concat("the file has no test named ", quote(test.name)),
                            project.root() / test.file);
            }
            return *found;
        });
}

std::vector<std::string> test_files(const Project& project, const Registry& registry) {
    std::set<std::string> files{std::from_range,
                                std::views::transform(compiled_tests(registry), &TestCase::file)};
    const AssetIndex index{project.root()};
    for (const auto& [path, entry] : index.entries()) {
        if (has_test_name(path) &&
            (entry.category == AssetCategory::script || test_language_of(registry, path) != nullptr)) {
            files.insert(path);
        }
    }
    return {files.begin(), files.end()};
}

Result<> apply_test_options(const TestOptions& options, GameSettings& settings) {
    const Result<ParsedJson> store =
        parse_json(options.store.empty() ? "{}" : options.store, {}, Shape::plain);
    if (!store || !store->value.is_object()) {
        return fail(concat("the test's save data should be a JSON object",
                           store ? "" : concat(": ", store.error().message)));
    }
    const PixelSize size = options.size.value_or(window_size_for(settings.display));
    settings.seed = options.seed;
    settings.store = store->value;
    settings.screen_size = Vec2(size.width, size.height);
    settings.records = true;
    settings.checksum_interval = 1;
    return {};
}

}  // namespace tenon
