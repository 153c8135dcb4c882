// Servers and connections beside Boot's web server, which are not modelled.
#include "harness/libraries/table.h"

const Library LIBRARY_GRPC = {
    .name = "grpc",
    .title = "gRPC",
    .artifacts = NAMES("io.grpc:*", "*:*grpc*starter*", STARTER("grpc-server")),
    .packages = NAMES("io.grpc", "net.devh.boot.grpc", "org.lognet.springboot.grpc",
                      "org.springframework.grpc"),
    .annotations = NAMES("GrpcService", "GRpcService"),
    .supertypes = NAMES("*ImplBase", "BindableService"),
    .types = NAMES("ServerBuilder", "NettyServerBuilder"),
};

const Library LIBRARY_DUBBO = {
    .name = "dubbo",
    .title = "Dubbo",
    .artifacts = NAMES("org.apache.dubbo:*"),
    .packages = NAMES("org.apache.dubbo", "com.alibaba.dubbo"),
    .annotations = NAMES("DubboService", "Service"),
};

const Library LIBRARY_THRIFT = {
    .name = "thrift",
    .title = "Thrift",
    .artifacts = NAMES("org.apache.thrift:libthrift"),
    .packages = NAMES("org.apache.thrift.server"),
    .types = NAMES("T*Server"),
};

const Library LIBRARY_RSOCKET = {
    .name = "rsocket",
    .title = "RSocket",
    .artifacts = NAMES(STARTER("rsocket"), "io.rsocket:*"),
    .packages = NAMES("io.rsocket", "org.springframework.messaging.rsocket"),
    .annotations = NAMES("ConnectMapping"),
    .types = NAMES("RSocketServer"),
};

// A broker that only sends to its clients runs nothing of the application's.
const Library LIBRARY_WEBSOCKET = {
    .name = "websocket",
    .title = "WebSocket or STOMP",
    .artifacts = NAMES(STARTER("websocket"), "org.springframework:spring-websocket"),
    .packages = NAMES("org.springframework.web.socket", "org.springframework.web.reactive.socket",
                      "org.springframework.messaging.handler.annotation", "jakarta.websocket",
                      "javax.websocket"),
    .annotations = NAMES("MessageMapping", "OnMessage"),
    .supertypes = NAMES("*WebSocketHandler"),
};

const Library LIBRARY_NETTY = {
    .name = "netty",
    .title = "Netty",
    .artifacts = NAMES("io.netty:*"),
    .packages = NAMES("io.netty", "com.corundumstudio.socketio"),
    .types = NAMES("ServerBootstrap", "SocketIOServer"),
};

const Library LIBRARY_MINA = {
    .name = "mina",
    .title = "Apache MINA",
    .artifacts = NAMES("org.apache.mina:*", "org.apache.sshd:*", "org.apache.ftpserver:*"),
    .packages = NAMES("org.apache.mina", "org.apache.sshd.server", "org.apache.ftpserver"),
    .types = NAMES("NioSocketAcceptor", "SshServer", "FtpServerFactory"),
};

const Library LIBRARY_CHAT_BOTS = {
    .name = "chat-bots",
    .title = "a chat bot library",
    .artifacts =
        NAMES("org.telegram:telegrambots*", "net.dv8tion:JDA", "com.slack.api:bolt-socket-mode"),
    .packages =
        NAMES("org.telegram.telegrambots", "net.dv8tion.jda", "com.slack.api.bolt.socket_mode"),
    .supertypes = NAMES("*LongPolling*", "ListenerAdapter"),
    .types = NAMES("SocketModeApp"),
};
