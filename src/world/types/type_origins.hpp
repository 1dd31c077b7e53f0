// Where registered types come from, and the names that a project gives them. A package's entry in tenon.json
// can rename the package's types, so that they do not clash with others.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace tenon {

struct TypeOrigin {
    std::string name;     ///< The name that scenes and scripts use for the type.
    std::string package;  ///< The id of its package. Empty for the project's own types.
};

/// Decides the origin of each type that a library registers, from its name in the code and its source file.
using TypeNamer = std::function<TypeOrigin(std::string_view declared_name, std::string_view source_file)>;

/// `Type` is anything that can be registered: a struct with `name`, `source_file` and `source_line`.
class TypeOrigins {
public:
    struct Place {
        std::string source_file;
        std::string name;  ///< The name after renaming.

        auto operator<=>(const Place&) const = default;
    };

    struct Entry {
        std::string declared_name;
        std::string package;
    };

    /// Sets the type's name to the name that `namer` gives it, and returns whether the name changed. The
    /// string is valid as long as this object exists. An empty `namer` changes nothing.
    template <class Type>
    bool apply(Type& type, const TypeNamer& namer) {
        const std::string_view declared = type.name;
        type.name = namer ? add(declared, type.source_file, namer) : declared;
        return type.name != declared;
    }

    /// Returns the error message for registering `second` under a name that `first` already has.
    template <class First, class Second>
    [[nodiscard]] std::string taken_message(const First& first, const Second& second) const {
        return taken_message(first.name, first.source_file, first.source_line, second.source_file);
    }

    [[nodiscard]] const std::map<Place, Entry>& entries() const { return entries_; }

private:
    std::string_view add(std::string_view declared_name, std::string_view source_file,
                         const TypeNamer& namer);
    [[nodiscard]] Entry entry_at(std::string_view source_file, std::string_view name) const;
    [[nodiscard]] std::string taken_message(std::string_view name, std::string_view first_file,
                                            int first_line, std::string_view second_file) const;

    std::map<Place, Entry> entries_;
};

}  // namespace tenon
