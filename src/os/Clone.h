#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace cogwick::os {

/// A copy of this process that waits in the background. It is a snapshot of everything, Box2D
/// included. linux/ has it; on other systems there are none.
class Clone {
public:
    /// Takes a request and gives an answer. Whatever it changes stays in that copy.
    using Work = std::function<std::string(const std::string& request)>;

    /// Null if this system can't. The copy has only the calling thread, and no open file. It must
    /// outlive all that branch from it.
    static std::unique_ptr<Clone> ofThisProcess(const Work& work);
    /// How many fit in that much memory, even if they came to share none of it.
    static std::size_t countThatFitsIn(std::size_t mebibytes);

    virtual ~Clone() = default;

    /// A copy of this copy, which works on the request and then waits in its turn.
    virtual std::unique_ptr<Clone> branch(const std::string& request) = 0;
    /// What its work gave, which must not be empty. Nothing if that takes longer. Throws
    /// std::runtime_error if it has died.
    virtual std::optional<std::string> answer(std::chrono::milliseconds patience) = 0;
};

} // namespace cogwick::os
