// Runs the scripts of `tenon script`, and gives them tenon.project.
#include "machine/binding.hpp"
#include "machine/libraries.hpp"
#include "tools/language_support.hpp"

namespace tenon::lua {
namespace {

Entity create_prefab(Authoring& tools, Any entities, const std::string& path) {
    const bool is_one = entities.type() == LUA_TUSERDATA;
    return tools.create_prefab(is_one ? std::vector{read_as<Entity>(entities.lua, entities.index)}
                                      : read_as<std::vector<Entity>>(entities.lua, entities.index),
                               path);
}

}  // namespace

void run_tool(const ScriptFile& script, std::span<const ScriptFile> files, Authoring& tools) {
    std::vector<ScriptFile> all{script};
    all.append_range(files);
    const auto machine =
        std::make_shared<Machine>(std::make_shared<const Sources>(all), &tools.world(), &tools);
    lua_State* const lua = machine->lua();
    push(lua, std::vector<std::string>{std::from_range, tools.arguments()});
    lua_setglobal(lua, "arg");
    machine->compile(lua, script);
    machine->call(lua, 0, 0, nullptr);
}

void open_tools(lua_State* lua) {
    if (Machine::of(lua).tools() == nullptr) {
        return;
    }
    const Section section{lua, "project"};
    bind<&Authoring::files>(lua, "files");
    bind<&Authoring::open>(lua, "open");
    bind<&Authoring::create_scene>(lua, "create_scene");
    bind<&Authoring::duplicate>(lua, "duplicate");
    bind<create_prefab>(lua, "create_prefab");
    bind<+[](Authoring& tools, Entity instance, std::optional<bool> completely) {
        tools.unpack(instance, completely.value_or(false));
    }>(lua, "unpack");
    bind<&Authoring::switch_prefab>(lua, "switch_prefab");
    bind<&Authoring::revert>(lua, "revert");
    bind<&Authoring::apply>(lua, "apply");
    bind<&Authoring::prefab_of>(lua, "prefab_of");
}

}  // namespace tenon::lua
