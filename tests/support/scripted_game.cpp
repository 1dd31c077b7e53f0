#include "support/scripted_game.hpp"

#include "base/os/machine.hpp"
#include "project/code/loading.hpp"

#include <tenon/text.hpp>

namespace tenon::testing {

void ScriptedGame::load_scripts(std::initializer_list<std::string_view> texts) {
    auto registry = std::make_shared<Registry>();
    for (const char* package :
         {"gameplay/libtenon_gameplay.so", "jolt/libtenon_jolt.so", "lua/libtenon_lua.so"}) {
        EXPECT_TRUE(
            registry->add(*must(load_module(os::engine_folder() / "lib/tenon/packages" / package))).empty());
    }
    EXPECT_TRUE(registry->add({.registrations = Registration::latest}).empty());
    if (on_registry) {
        on_registry(*registry);
    }
    std::vector<ScriptFile> files;
    for (char name = 'a'; const std::string_view text : texts) {
        files.push_back({.path = concat(name++, ".lua"), .text = std::string{text}});
    }
    for (const Diagnostic& problem :
         registry->add(*registry->languages().front(), files, folder.path(), &game.world().registry())) {
        log.report(problem);
    }
    game.world().set_registry(registry);
}

Plugin* ScriptedGame::add(Entity entity, std::string_view type) {
    const std::optional<TypeKey> key = Reflection::key_of(game.world(), type);
    return key ? Reflection::add(entity, *key, type) : nullptr;
}

std::string ScriptedGame::run_lua(std::string_view code) {
    load_scripts(
        {concat("local Run = tenon.component { name = 'Run' } function Run:on_start()\n", code, "\nend")});
    const Entity entity = game.world().create("Runner");
    add(entity, "Run");
    game.step();
    entity.destroy();
    return printed();
}

std::string ScriptedGame::printed() {
    std::vector<std::string> lines;
    for (const Diagnostic& each : std::exchange(log.diagnostics, {})) {
        const std::string_view message = each.message;
        const std::size_t after_entity = message.find(": ") + 2;
        lines.push_back(each.severity == Severity::info
                            ? std::string{message.substr(message.find(": ", after_entity) + 2)}
                            : concat(each.file.filename().native(), ':', each.line, ": ", message));
    }
    return join_text(lines, "\n");
}

}  // namespace tenon::testing
