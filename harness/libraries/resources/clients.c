// Connections to brokers and other services.
#include "harness/libraries/table.h"

const Library LIBRARY_KAFKA_PRODUCER = {
    .name = "kafka-producer",
    .title = "a Kafka producer",
    .role = LIBRARY_IS_RESOURCE,
    .artifacts = NAMES("org.springframework.kafka:spring-kafka", STARTER("kafka")),
    .packages = NAMES("org.springframework.kafka.core"),
    .resource =
        {
            .bean = "kafkaProducerFactory",
            .bean_types = NAMES("ProducerFactory", "DefaultKafkaProducerFactory"),
            .handles = NAMES("KafkaTemplate", "KafkaOperations", "ReplyingKafkaTemplate",
                             "ProducerFactory"),
        },
};

const Library LIBRARY_RABBIT_CONNECTION = {
    .name = "rabbit-connection",
    .title = "a RabbitMQ connection",
    .role = LIBRARY_IS_RESOURCE,
    .artifacts =
        NAMES(STARTER("amqp"), STARTER("rabbitmq"), "org.springframework.amqp:spring-rabbit"),
    .packages = NAMES("org.springframework.amqp"),
    .resource =
        {
            .bean = "rabbitConnectionFactory",
            .bean_types = NAMES("CachingConnectionFactory"),
            .handles = NAMES("RabbitTemplate", "AmqpTemplate", "RabbitOperations",
                             "RabbitMessagingTemplate", "AsyncRabbitTemplate"),
        },
};

const Library LIBRARY_JMS_CONNECTION = {
    .name = "jms-connection",
    .title = "a JMS connection",
    .role = LIBRARY_IS_RESOURCE,
    .artifacts = NAMES("org.springframework:spring-jms", STARTER("jms")),
    .brought_by =
        NAMES(STARTER("artemis"), STARTER("activemq"), "com.ibm.mq:mq-jms-spring-boot-starter"),
    .packages = NAMES("org.springframework.jms"),
    .resource =
        {
            .bean = "jmsConnectionFactory",
            .bean_types = NAMES("CachingConnectionFactory", "SingleConnectionFactory",
                                "JmsPoolConnectionFactory"),
            .handles = NAMES("JmsTemplate", "JmsOperations", "JmsMessagingTemplate", "JmsClient"),
        },
};

// Boot makes no such bean, so only one of the application's own is closed.
const Library LIBRARY_APACHE_HTTP_CLIENT = {
    .name = "apache-http-client",
    .title = "Apache's HTTP client",
    .role = LIBRARY_IS_RESOURCE,
    .artifacts = NAMES("org.apache.httpcomponents*:httpclient*"),
    .packages = NAMES("org.apache.hc", "org.apache.http"),
    .resource =
        {
            .bean_types = NAMES("CloseableHttpClient", "CloseableHttpAsyncClient",
                                "HttpComponentsClientHttpRequestFactory",
                                "PoolingHttpClientConnectionManager"),
            .handles = NAMES("CloseableHttpClient", "CloseableHttpAsyncClient"),
        },
};

const Library LIBRARY_WEB_CLIENT = {
    .name = "web-client",
    .title = "WebClient",
    .role = LIBRARY_IS_RESOURCE,
    .artifacts = NAMES(STARTER("webflux"), STARTER("webclient")),
    .packages = NAMES("org.springframework.web.reactive.function.client"),
    .resource =
        {
            .bean = "reactorResourceFactory",
            .bean_types = NAMES("ReactorResourceFactory"),
            .handles = NAMES("WebClient"),
        },
};

const SuppliedClient SUPPLIED_CLIENTS[] = {
    {"redisson", NAMES("RedissonClient")},
    {"elasticsearchRestClient",
     NAMES("ElasticsearchOperations", "ElasticsearchTemplate", "ElasticsearchRestTemplate",
           "ElasticsearchClient", "RestHighLevelClient", "ElasticsearchRepository")},
    {"cassandraSession", NAMES("CqlSession", "CqlTemplate", "CassandraTemplate",
                               "CassandraOperations", "CassandraRepository")},
    {"neo4jDriver", NAMES("Neo4jClient", "Neo4jTemplate", "Neo4jOperations", "Neo4jRepository")},
    {"couchbaseCluster", NAMES("CouchbaseTemplate", "CouchbaseOperations", "CouchbaseRepository")},
    {"hazelcastInstance", NAMES("HazelcastInstance")},
    {"pulsarClient", NAMES("PulsarTemplate", "PulsarClient")},
    {"s3Client", NAMES("S3Client", "S3Template")},
    {"sqsAsyncClient", NAMES("SqsAsyncClient", "SqsTemplate")},
    {"snsClient", NAMES("SnsClient", "SnsTemplate")},
    {"dynamoDbClient", NAMES("DynamoDbClient", "DynamoDbTemplate", "DynamoDbEnhancedClient")},
    {0},
};

// Spring infers close() or shutdown() for a @Bean of one of these.
const Library LIBRARY_CLOSING_CLIENT = {
    .name = "closing-client",
    .title = "a client that closes",
    .role = LIBRARY_IS_RESOURCE,
    .resource =
        {
            .bean_types =
                NAMES("S3Client", "S3AsyncClient", "SqsClient", "SqsAsyncClient", "SnsClient",
                      "SesClient", "DynamoDbClient", "KinesisClient", "AmazonS3", "AmazonSQS",
                      "AmazonSNS", "AmazonDynamoDB", "KafkaProducer", "RestHighLevelClient",
                      "RedissonClient", "JedisPool", "JedisPooled", "RedisClient", "ManagedChannel",
                      "CqlSession", "HazelcastInstance", "Connection", "ServiceBusSenderClient",
                      "EventHubProducerClient", "CosmosClient", "InfluxDBClient", "SolrClient",
                      "IndexWriter", "BufferedWriter", "FileWriter", "PrintWriter", "FileChannel"),
        },
};
