// Each clone is a process made by fork(), and is reached by a socket of its own. A request brings
// along the socket for the next clone. A clone ends when its socket is closed, so none outlives us.

#include "os/Clone.h"

#include <sys/poll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <fstream>
#include <system_error>

namespace cogwick::os {
namespace {

constexpr int ownSocket = 3; // In a clone.

std::array<int, 2> socketPair() {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        throw std::system_error(errno, std::generic_category(), "can't start a helper process");
    }
    return ends;
}

/// What goes before each message: its length, and room for a socket.
struct Header {
    Header() {
        message.msg_iov = &part;
        message.msg_iovlen = 1;
    }
    Header(const Header&) = delete;
    Header& operator=(const Header&) = delete;

    cmsghdr& makeRoomForSocket() {
        message.msg_control = control.data();
        message.msg_controllen = control.size();
        return *CMSG_FIRSTHDR(&message);
    }

    std::size_t length = 0;
    iovec part{&length, sizeof length};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int))> control{};
    msghdr message{};
};

/// Calls `transfer(offset)` until that many bytes have gone. False if the other end has.
template <class Transfer>
bool transferAll(std::size_t length, Transfer transfer) {
    for (std::size_t done = 0; done < length;) {
        const ssize_t count = TEMP_FAILURE_RETRY(transfer(done));
        if (count <= 0) {
            return false;
        }
        done += static_cast<std::size_t>(count);
    }
    return true;
}

/// A failure shows when the answer is awaited.
void sendMessage(int socket, const std::string& text, std::optional<int> passed = {}) {
    Header header;
    header.length = text.size();
    if (passed) {
        cmsghdr& extra = header.makeRoomForSocket();
        extra.cmsg_level = SOL_SOCKET;
        extra.cmsg_type = SCM_RIGHTS;
        extra.cmsg_len = CMSG_LEN(sizeof(int));
        std::memcpy(CMSG_DATA(&extra), &*passed, sizeof(int));
    }
    TEMP_FAILURE_RETRY(sendmsg(socket, &header.message, MSG_NOSIGNAL));
    transferAll(text.size(), [&](std::size_t done) {
        return send(socket, text.data() + done, text.size() - done, MSG_NOSIGNAL);
    });
}

struct Message {
    std::string text;
    int passed = -1;
};

std::optional<Message> receiveMessage(int socket) {
    Header header;
    cmsghdr& extra = header.makeRoomForSocket();
    if (TEMP_FAILURE_RETRY(recvmsg(socket, &header.message, MSG_WAITALL)) != sizeof header.length) {
        return std::nullopt;
    }
    Message received{std::string(header.length, 0)};
    if (header.message.msg_controllen > 0) {
        std::memcpy(&received.passed, CMSG_DATA(&extra), sizeof(int));
    }
    const bool isWhole = transferAll(header.length, [&](std::size_t done) {
        return recv(socket, received.text.data() + done, header.length - done, 0);
    });
    return isWhole ? std::optional(received) : std::nullopt;
}

/// Returns only in the first clone, once its socket is closed.
void serve(const Clone::Work& work) noexcept {
    bool isFirst = true;
    while (const std::optional<Message> request = receiveMessage(ownSocket)) {
        const bool isBranch = fork() == 0;
        if (isBranch) {
            dup2(request->passed, ownSocket);
        }
        close(request->passed);
        if (isBranch) {
            isFirst = false;
            if (const std::string answer = work(request->text); !answer.empty()) {
                sendMessage(ownSocket, answer);
            }
        }
    }
    if (!isFirst) {
        _exit(0);
    }
}

[[noreturn]] void becomeFirstClone(int socket, const Clone::Work& work) {
    dup2(socket, ownSocket);
    closefrom(ownSocket + 1);
    close(STDOUT_FILENO);
    setpgid(0, 0);                    // Ctrl+C is for the original alone.
    prctl(PR_SET_CHILD_SUBREAPER, 1); // It adopts the orphans, and no zombie is left.
    std::signal(SIGCHLD, SIG_IGN);
    std::signal(SIGTERM, SIG_DFL);
    serve(work);
    std::signal(SIGTERM, SIG_IGN);
    kill(0, SIGTERM);
    wait(nullptr); // With SIGCHLD ignored, this is for all of them.
    _exit(0);
}

class Process : public Clone {
public:
    explicit Process(int socket, std::optional<pid_t> child = {})
        : _socket(socket), _child(child) {}
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() override {
        close(_socket);
        if (_child) {
            TEMP_FAILURE_RETRY(waitpid(*_child, nullptr, 0));
        }
    }

    std::unique_ptr<Clone> branch(const std::string& request) override {
        const auto [ours, theirs] = socketPair();
        sendMessage(_socket, request, theirs);
        close(theirs);
        return std::make_unique<Process>(ours);
    }

    std::optional<std::string> answer(std::chrono::milliseconds patience) override {
        pollfd wanted{_socket, POLLIN, 0};
        if (poll(&wanted, 1, static_cast<int>(patience.count())) <= 0) {
            return std::nullopt;
        }
        std::optional<Message> message = receiveMessage(_socket);
        if (!message) {
            throw std::runtime_error("a helper process died, or couldn't be started");
        }
        return std::move(message->text);
    }

private:
    int _socket;
    std::optional<pid_t> _child;
};

} // namespace

std::unique_ptr<Clone> Clone::ofThisProcess(const Work& work) {
    const auto [ours, theirs] = socketPair();
    const pid_t child = fork();
    if (child == 0) {
        becomeFirstClone(theirs, work);
    }
    close(theirs);
    return std::make_unique<Process>(ours, child > 0 ? std::optional(child) : std::nullopt);
}

std::size_t Clone::countThatFitsIn(std::size_t mebibytes) {
    constexpr std::size_t code = std::size_t{4} << 20U; // What each maps of the program's files.
    std::size_t pages = 0;
    std::size_t resident = 0;
    std::size_t ofFiles = 0;
    std::ifstream("/proc/self/statm") >> pages >> resident >> ofFiles;
    return (mebibytes << 20U) /
           ((resident - ofFiles) * static_cast<std::size_t>(getpagesize()) + code);
}

} // namespace cogwick::os
