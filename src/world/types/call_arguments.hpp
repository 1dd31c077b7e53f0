// Gives the engine access to the contents of a CallArguments.
#pragma once

#include "document/json/value.hpp"

#include <tenon/call_list.hpp>

#include <map>

namespace tenon {

struct CallArguments::Content {
    /// An argument that code has set.
    struct Assigned {
        detail::TypedValue typed;
        std::shared_ptr<void> owner;
    };

    Value loaded;
    Scene home;  ///< The scene that the entity references in `loaded` are relative to.
    std::map<std::string, Assigned, std::less<>> assigned;  ///< These take precedence over `loaded`.
};

struct CallArgumentsAccess {
    using Content = CallArguments::Content;

    /// Returns null if there are no arguments.
    [[nodiscard]] static const Content* content(const CallArguments& arguments) {
        return arguments.content_.get();
    }

    static void replace(CallArguments& arguments, Content content) {
        arguments.content_ = std::make_shared<const Content>(std::move(content));
    }
};

}  // namespace tenon
