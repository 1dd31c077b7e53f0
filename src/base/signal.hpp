// Lets a lower layer notify listeners of an event. Not thread-safe.
#pragma once

#include <functional>
#include <memory>
#include <vector>

namespace tenon {

/// Keeps a listener connected. The connection and the signal can be destroyed in either order.
using Connection = std::shared_ptr<void>;

template <class... Arguments>
class Signal {
public:
    using Listener = std::function<void(Arguments...)>;

    [[nodiscard]] Connection connect(Listener listener) {
        std::erase_if(listeners_, [](const auto& weak) { return weak.expired(); });
        auto shared = std::make_shared<Listener>(std::move(listener));
        listeners_.emplace_back(shared);
        return shared;
    }

    /// Listeners may connect and disconnect during this call.
    void notify(Arguments... arguments) const {
        if (listeners_.empty()) {
            return;
        }
        for (const auto& weak : std::vector{listeners_}) {
            if (const auto listener = weak.lock()) {
                (*listener)(arguments...);
            }
        }
    }

private:
    std::vector<std::weak_ptr<Listener>> listeners_;
};

}  // namespace tenon
