#include "world/types/type_origins.hpp"

#include <tenon/text.hpp>

namespace tenon {

std::string_view TypeOrigins::add(std::string_view declared_name, std::string_view source_file,
                                  const TypeNamer& namer) {
    TypeOrigin origin = namer(declared_name, source_file);
    return entries_
        .try_emplace({.source_file = std::string{source_file}, .name = std::move(origin.name)},
                     Entry{.declared_name = std::string{declared_name}, .package = std::move(origin.package)})
        .first->first.name;
}

TypeOrigins::Entry TypeOrigins::entry_at(std::string_view source_file, std::string_view name) const {
    const auto found = entries_.find({.source_file = std::string{source_file}, .name = std::string{name}});
    return found != entries_.end() ? found->second : Entry{};
}

std::string TypeOrigins::taken_message(std::string_view name, std::string_view first_file, int first_line,
                                       std::string_view second_file) const {
    const Entry first = entry_at(first_file, name);
    const Entry second = entry_at(second_file, name);
    std::string taken = concat("the type name ", name, " is already taken, at ", first_file, ':', first_line,
                               first.package.empty() ? "" : concat(" in the package ", quote(first.package)),
                               "; rename one of the two");
    const Entry& renamable = second.package.empty() ? first : second;
    if (renamable.package.empty()) {
        return taken;
    }
    return concat(taken, R"(, or put "rename": {")", renamable.declared_name,
                  R"(": "NewName"} in the entry of the package )", quote(renamable.package),
                  " in tenon.json");
}

}  // namespace tenon
