#include "editor/support/timer_watch.hpp"

#include <QtCore/private/qhooks_p.h>

#include <QAbstractEventDispatcher>
#include <QSet>
#include <QThread>
#include <mutex>

namespace tenon::testing {
namespace {

// Qt has no list of its timers, and a timer need not have a parent. So this uses the hooks that Qt offers to
// debugging tools, which it calls on any thread.
std::mutex watched_mutex;
QSet<QObject*> watched_objects;

void watch_object(QObject* object) {
    const std::scoped_lock lock{watched_mutex};
    watched_objects.insert(object);
}

void forget_object(QObject* object) {
    const std::scoped_lock lock{watched_mutex};
    watched_objects.remove(object);
}

}  // namespace

TimerWatch::TimerWatch() {
    qtHookData[QHooks::AddQObject] = reinterpret_cast<quintptr>(&watch_object);
    qtHookData[QHooks::RemoveQObject] = reinterpret_cast<quintptr>(&forget_object);
}

TimerWatch::~TimerWatch() {
    qtHookData[QHooks::AddQObject] = 0;
    qtHookData[QHooks::RemoveQObject] = 0;
    const std::scoped_lock lock{watched_mutex};
    watched_objects.clear();
}

int TimerWatch::running() const {
    const QAbstractEventDispatcher& dispatcher = *QAbstractEventDispatcher::instance();
    const std::scoped_lock lock{watched_mutex};
    qsizetype count = 0;
    for (QObject* object : std::as_const(watched_objects)) {
        if (object->thread() == dispatcher.thread()) {
            count += dispatcher.registeredTimers(object).size();
        }
    }
    return static_cast<int>(count);
}

}  // namespace tenon::testing
