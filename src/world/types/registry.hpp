// All that the engine and a project's libraries registered. It is filled once and then shared, unchanged, by
// any number of worlds; a reload makes a new one.
#pragma once

#include "assets/types/asset_types.hpp"
#include "world/types/registered_type.hpp"
#include "world/types/subclass_index.hpp"
#include "world/types/type_origins.hpp"

#include <tenon/scripting.hpp>

#include <unordered_map>

namespace tenon {

struct RegisteredMenu {
    MenuType code;  ///< Without its strings.
    std::string name;
    std::string source_file;
    int source_line = 0;
};

class Registry {
public:
    /// Holds the built-in components and systems.
    Registry();

    /// Runs a library's registrations, and returns what went wrong: a name taken twice, a constructor that
    /// throws or crashes. Such a type is left out. The library names its sources from `project`.
    [[nodiscard]] std::vector<Diagnostic> add(const Module& module, const std::filesystem::path& project = {},
                                              const TypeNamer& namer = {});

    /// The same for the types that a project's scripts in that language define. A file that has an error is
    /// used as it was in `previous`, if any.
    [[nodiscard]] std::vector<Diagnostic> add(const ScriptLanguage& language, std::vector<ScriptFile> files,
                                              const std::filesystem::path& project, const Registry* previous);

    [[nodiscard]] const Schema& schema() const { return schema_; }
    [[nodiscard]] const RegisteredType* find(std::string_view name) const;
    [[nodiscard]] const RegisteredType* find(TypeKey key) const;
    [[nodiscard]] const SubclassIndex& subclasses() const { return subclasses_; }
    [[nodiscard]] const TypeOrigins& origins() const { return origins_; }

    [[nodiscard]] std::shared_ptr<const AssetTypes> asset_types() const { return asset_types_; }

    /// This code's version of a component, a kind or a system from another registry. Null if it has none.
    [[nodiscard]] const RegisteredType* find_counterpart(const RegisteredType& type) const;

    /// Systems have names of their own, so one may share its name with a component. Null if there is none.
    [[nodiscard]] const RegisteredSystem* find_system(std::string_view name) const;

    // Each in the order registered.
    [[nodiscard]] std::vector<const RegisteredSystem*> systems() const;
    [[nodiscard]] const std::vector<RegisteredMenu>& menus() const { return menus_; }
    [[nodiscard]] const std::vector<const ScriptLanguage*>& languages() const { return languages_; }
    [[nodiscard]] std::span<const void* const> extensions(TypeKey type) const;

    /// The schema of a type that plugin code shows outside any attribute. The first call for a type
    /// overwrites the lists within `example`.
    [[nodiscard]] const ValueSchema& schema_of(const ValueType& type, void* example) const;

    /// "2 components (Coin, Door) and 1 kind (Torus)", of all that is not built in. Empty if there is none.
    [[nodiscard]] std::string summary() const;

private:
    [[nodiscard]] Result<> add_type(const PluginType& type, const std::filesystem::path& project);
    [[nodiscard]] Result<> add_system(const SystemType& type, const std::filesystem::path& project);
    [[nodiscard]] Result<> add_menu(const MenuType& type, const std::filesystem::path& project);

    Schema schema_;
    std::unordered_map<TypeKey, RegisteredType> types_;
    std::unordered_map<std::string_view, const RegisteredType*> by_name_;
    SubclassIndex subclasses_;
    TypeOrigins origins_;
    std::vector<RegisteredMenu> menus_;
    mutable Schema loose_schema_;
    mutable std::unordered_map<const ValueType*, const ValueSchema*> loose_types_;
    Schema system_schema_;
    std::deque<RegisteredSystem> systems_;
    std::unordered_map<TypeKey, std::vector<const void*>> extensions_;
    std::vector<const ScriptLanguage*> languages_;
    std::vector<ScriptFile> scripts_;
    std::shared_ptr<AssetTypes> asset_types_ = std::make_shared<AssetTypes>();
};

}  // namespace tenon
